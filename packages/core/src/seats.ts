// Policies that take turns, each on its own side of a game.
import type { Action, Imaginable, Lineup, Model, Policy, Trial } from './contract';
import { isTable } from './params/spec';
import { requirePlayer } from './players';
import { findPolicy } from './policy';
import type { Rng } from './rng';

/** A run or a trial. */
type Table<View, Results> = Pick<Trial<View, Results>, 'mover' | 'view' | 'actions' | 'imagine'>;

/** All that a player's policy is given. It leads to no other view, nor to the choices of another player. */
export function sideOf<View, Results>(
  table: Table<View, Results>,
  player: string,
): Imaginable<View, Results> {
  return {
    player,
    view: () => table.view(player),
    actions: () => (table.mover === player ? table.actions() : []),
    imagine: () => table.imagine(player),
  };
}

/** The choices of one policy that plays each side of a trial for itself. */
export function* onEverySide<View, Results>(
  policy: Policy<View, Results>,
  trial: Trial<View, Results>,
  rng: Rng,
): Generator<Action, void> {
  const sides = new Map<string, Iterator<Action>>();
  for (let { mover } = trial; mover !== undefined; mover = trial.mover) {
    if (!sides.has(mover)) sides.set(mover, policy(sideOf(trial, mover), rng)[Symbol.iterator]());
    const choice = sides.get(mover)!.next();
    if (choice.done) return;
    yield choice.value;
  }
}

/** The policy of each player who has one. Throws if a player or a policy is unknown. */
export function policiesByPlayer<View, Results>(
  { players, policies }: Pick<Model<unknown, View, never, Results>, 'players' | 'policies'>,
  lineup: Lineup<View, Results>,
): Map<string, unknown> {
  const pairs = isTable(lineup) ? Object.entries(lineup) : players.map((player) => [player, lineup] as const);
  const given = pairs.filter(([, policy]) => policy !== undefined);
  for (const [player, policy] of given) {
    requirePlayer(players, player);
    findPolicy(policies, policy);
  }
  return new Map(given);
}

interface Seat {
  readonly policy: unknown;
  readonly choices: Iterator<Action>;
}

/** The policies that are part-way through a game. Each keeps what it remembers while people take their turns. */
export class Seats {
  private readonly seats = new Map<string, Seat>();
  /** The one whose choice is about to be taken. */
  private choosing: Seat | undefined = undefined;

  /** A policy is begun on its player's first turn. */
  constructor(
    private readonly table: { readonly mover?: string },
    private readonly begin: (policy: unknown, player: string) => Iterable<Action>,
  ) {}

  /** The mover's choices, each to be taken before the next. They end when the mover has no policy, or gives up. */
  *turns(policies: ReadonlyMap<string, unknown>): Generator<Action, void> {
    for (let { mover } = this.table; mover !== undefined && policies.has(mover); mover = this.table.mover) {
      const policy = policies.get(mover);
      if (this.seats.get(mover)?.policy !== policy) this.vacate(mover);
      const choices = this.seats.get(mover)?.choices ?? this.begin(policy, mover)[Symbol.iterator]();
      // It has no seat until its choice has been taken, so one that fails or is refused begins afresh.
      this.seats.delete(mover);
      const choice = choices.next();
      if (choice.done) return;
      this.choosing = { policy, choices };
      try {
        yield choice.value;
      } finally {
        this.dropChoice();
      }
    }
  }

  /** Call it after each action. A policy whose turn somebody else has taken has lost its thread, and begins afresh. */
  noteMove(player: string): void {
    this.vacate(player);
    if (this.choosing) this.seats.set(player, this.choosing);
    this.choosing = undefined;
  }

  clear(): void {
    for (const player of this.seats.keys()) this.vacate(player);
  }

  /** Ends the policy whose choice was refused, if there is one. */
  private dropChoice(): void {
    this.choosing?.choices.return?.();
    this.choosing = undefined;
  }

  private vacate(player: string): void {
    this.seats.get(player)?.choices.return?.();
    this.seats.delete(player);
  }
}

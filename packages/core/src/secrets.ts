// A trial must not hold what the real game has drawn and its view hides. These are the checks that it does not.
import type { Action, Metrics } from './contract';
import { fieldsAsParts } from './fingerprint';
import { noOutlet, Position, type Origin } from './position';
import { Rng } from './rng';
import { isSameData } from './same-data';
import { scramble } from './seed';
import { invalidModel } from './sims-error';
import { countOf } from './text';

/** The check plays at most this many games and takes about this many steps, which costs less than one search. */
const MOST_GAMES = 50;
const MOST_STEPS = 2000;
/** As far as a search looks. */
const LONGEST_GAME = 200;
/** Two games that look alike are followed this far. With players there are many more such pairs to try. */
const STEPS_AHEAD = 60;
const STEPS_AHEAD_WITH_PLAYERS = 12;
/** With players, this many pairs of deals are tried as well, which differ in one draw. */
const NEAR_DEALS = 60;
/** Two honest games fail this many trials in the same way less than once in 4 billion times. */
const CONFIRMATIONS = 16;

type Game = Position<unknown, Metrics>;
/** All that can be seen of a trial, in named parts. */
type Sight = Map<string, unknown>;

/** Throws `INVALID_MODEL` if the set-up drew dice, and the model does not say whether the view shows them. */
export function requireDeclared(id: string, game: Pick<Game, 'mayHideSetUp'>): void {
  if (!game.mayHideSetUp) return;
  throw invalidModel(
    id,
    'draws dice as it starts, so search could see what its view hides. Give its rules a [REDRAW] method that draws the hidden things afresh, or put hidesNothing: true in its definition if the view shows them all.',
  );
}

/**
 * Throws `INVALID_MODEL` if two games that look alike to the mover go different ways with the same dice and actions.
 * It plays games of its own, so its answer depends on no run's seed, and it changes no run.
 */
export function requireNoSecrets(id: string, origin: Origin<unknown, unknown>): void {
  new SecretFinder(id, origin as Origin<unknown, Metrics>).check();
}

class SecretFinder {
  private readonly rng = new Rng('secrets');
  private readonly hasPlayers: boolean;
  private stepsLeft = MOST_STEPS;

  constructor(
    private readonly id: string,
    private readonly origin: Origin<unknown, Metrics>,
  ) {
    this.hasPlayers = origin.players.length > 0;
  }

  check(): void {
    for (let games = 0; games < MOST_GAMES && this.stepsLeft > 0; games++) {
      const game = this.start(this.rng.seed());
      if (game.setUpDrew) this.compare(game, this.start(this.rng.seed()));
      while (!game.rules.done && game.length < LONGEST_GAME && this.stepsLeft > 0) {
        const actions = game.rules.actions();
        if (actions.length === 0) break;
        this.checkAction(game, this.rng.pick(actions), actions);
      }
    }
    if (this.hasPlayers) this.checkDeals();
  }

  /** Two deals hardly ever give a player the same hand. Two that differ in a single draw often do. */
  private checkDeals(): void {
    for (let deals = 0; deals < NEAR_DEALS; deals++) {
      const seed = this.rng.seed();
      let draws = 0;
      const game = this.start(seed, (word, index) => {
        draws = index + 1;
        return word;
      });
      if (draws === 0) return;
      const changed = this.rng.below(draws);
      this.compareInTurn(
        game,
        this.start(seed, (word, index) => (index === changed ? scramble(word) : word)),
      );
    }
  }

  /** `alter` is given each number that the set-up draws, with its index. */
  private start(seed: string, alter?: (word: number, index: number) => number): Game {
    const start: typeof this.origin.start = (rng, events) => {
      if (!alter) return this.origin.start(rng, events);
      let index = 0;
      const alterNext = (word: number): number => alter(word, index++);
      return Rng.intercept(rng, alterNext, () => this.origin.start(rng, events));
    };
    return Position.start({ ...this.origin, seed, start }, noOutlet(), []);
  }

  /** Takes the action, and has a fork with other dice take it too. With players, another fork takes another action. */
  private checkAction(game: Game, action: Action, actions: readonly Action[]): void {
    const other = game.fork(noOutlet());
    const { mover } = game;
    const before = Rng.markOf(game.rng);
    this.step(game, action);
    const alternatives = this.hasPlayers ? actions.filter((one) => one !== action) : [];
    if (alternatives.length > 0) {
      // A move may be a secret too, such as a sealed bid, though not from the one who made it.
      const alternative = other.fork(noOutlet());
      this.step(alternative, this.rng.pick(alternatives));
      this.compareInTurn(game.fork(noOutlet()), alternative, mover);
    }
    if (Rng.markOf(game.rng) === before) return;
    other.changeDice(this.rng.seed());
    this.step(other, action);
    if (this.hasPlayers) this.compareInTurn(game.fork(noOutlet()), other);
    else this.compare(game, other);
  }

  /** Takes the same actions in both games for a round, and compares them on each turn of all but the `insider`. */
  private compareInTurn(one: Game, other: Game, insider?: string): void {
    const dice = this.rng.seed();
    one.changeDice(dice);
    other.changeDice(dice);
    for (let turns = this.origin.players.length; turns > 0; turns--) {
      if (one.mover === undefined || one.mover !== other.mover) return;
      if (one.mover !== insider) this.compare(one, other);
      const offered = new Set(other.rules.actions());
      const shared = one.rules.actions().filter((action) => offered.has(action));
      if (shared.length === 0) return;
      const action = this.rng.pick(shared);
      this.step(one, action);
      this.step(other, action);
    }
  }

  /** Throws if the games look alike to the mover, and their trials can be told apart. */
  private compare(one: Game, other: Game): void {
    if (one.rules.done || !lookAlike(one, other)) return;
    const sightOf = this.hasPlayers ? sightOfAll : sightOfOne(one, other);
    const dice = this.rng.split();
    const trial = trialOf(one, dice);
    const otherTrial = trialOf(other, dice);
    const hasRedrawn = trial.redrew || otherTrial.redrew;

    const actions = this.actionsThatPart(trial, otherTrial, sightOf);
    if (!actions) return;
    let parts = differences(sightOf(trial), sightOf(otherTrial));
    // The same shuffle of two decks gives two orders, so after a redraw only a difference that no dice change counts.
    if (hasRedrawn) {
      parts = this.partsThatStay(parts, one, trial, actions, sightOf);
      parts = this.partsThatStay(parts, other, otherTrial, actions, sightOf);
    }
    if (parts.length > 0) throw invalidModel(this.id, complaint(one, parts[0]!));
  }

  /** Takes the same random actions in both, until they differ. */
  private actionsThatPart(one: Game, other: Game, sightOf: (game: Game) => Sight): Action[] | undefined {
    const most = this.hasPlayers ? STEPS_AHEAD_WITH_PLAYERS : STEPS_AHEAD;
    const taken: Action[] = [];
    while (differences(sightOf(one), sightOf(other)).length === 0) {
      const actions = actionsIn(one);
      if (actions.length === 0 || taken.length === most) return undefined;
      const action = this.rng.pick(actions);
      this.step(one, action);
      this.step(other, action);
      taken.push(action);
    }
    return taken;
  }

  /** Those of the parts that are as in the `ending`, in trial after trial that takes the actions from `game`. */
  private partsThatStay(
    parts: readonly string[],
    game: Game,
    ending: Game,
    actions: readonly Action[],
    sightOf: (game: Game) => Sight,
  ): string[] {
    const expected = sightOf(ending);
    let staying = [...parts];
    for (let left = CONFIRMATIONS; left > 0 && staying.length > 0; left--) {
      const trial = trialOf(game, this.rng.split());
      for (const action of actions) {
        if (!actionsIn(trial).includes(action)) return [];
        this.step(trial, action);
      }
      const sight = sightOf(trial);
      staying = staying.filter((part) => isSameData(sight.get(part), expected.get(part)));
    }
    return staying;
  }

  private step(game: Game, action: Action): void {
    game.apply(action);
    this.stepsLeft--;
  }
}

function complaint({ mover, length }: Game, part: string): string {
  const after = `after ${countOf(length, 'action')}`;
  if (mover === undefined)
    return `hides something that it has drawn, and search would see it: ${after}, two games with the same view go different ways with the same dice. Show it in the view, or draw it afresh in a [REDRAW] method of the rules, or of the mod's class that holds it. hidesNothing: true is only for a model whose view shows all.`;
  return `hides something from ${mover}, whose search would see it: ${after}, two games that look the same to ${mover} have trials that differ in ${part}. Show it in the view, or draw it afresh in a [REDRAW](rng, player) method of the rules.`;
}

function trialOf(game: Game, dice: Rng): Game {
  const trial = game.fork(noOutlet());
  trial.changeDice(dice, game.mover);
  return trial;
}

function actionsIn({ rules }: Game): Action[] {
  return rules.done ? [] : rules.actions();
}

function lookAlike(one: Game, other: Game): boolean {
  const lookOf = (game: Game): unknown[] => [
    game.rules.done,
    game.mover,
    game.view(game.mover),
    actionsIn(game),
  ];
  return isSameData(lookOf(one), lookOf(other));
}

function differences(one: Sight, other: Sight): string[] {
  const parts = new Set([...one.keys(), ...other.keys()]);
  return [...parts].filter((part) => !isSameData(one.get(part), other.get(part)));
}

/** Without players, a metric that already differs is no secret: it counts what went before, such as the damage taken. */
function sightOfOne(one: Game, other: Game): (game: Game) => Sight {
  const [first, second] = [one.rules.metrics(), other.rules.metrics()];
  const alike = Object.keys(first).filter((name) => first[name] === second[name]);
  return (game) => {
    const metrics = game.rules.metrics();
    const sight = [
      game.rules.done,
      game.view(undefined),
      actionsIn(game),
      alike.map((name) => metrics[name]),
    ];
    return new Map([['all', sight]]);
  };
}

/** Field by field, so that a hand that is redrawn does not cover for a secret beside it that is not. */
function sightOfAll(game: Game): Sight {
  return new Map([
    ...game.origin.players.flatMap((player) => fieldsAsParts(`view(${player})`, game.view(player))),
    ...fieldsAsParts('metrics', game.rules.metrics(), Infinity),
    ['whose turn it is', game.mover],
    ['the actions', actionsIn(game)],
  ]);
}

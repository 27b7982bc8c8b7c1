import type { Simulation } from '@sims/core';
import { seenBy, viewsDiffer } from '@sims/core/internal';
import type { Policies } from './setup';

/** Whose turn it is, as a stage tells it. */
export interface Turn {
  readonly mover?: string | undefined;
  /** The mover's, unless a person is to move. */
  readonly policy?: string | undefined;
  /** Whether that policy plays against a person, and so moves unasked. A game of policies alone waits for Play. */
  readonly isOpponents: boolean;
  /** The person who must take the screen before the position is shown. */
  readonly coveredFor?: string | undefined;
}

/** Who plays each side of a game, and so whose view the one screen may show. */
export class Sides {
  /** The players who have no policy. */
  readonly people: readonly string[];
  /** The game as each person sees it. Without people, the game itself. */
  readonly runs: readonly Simulation[];
  /** The person who is to move, or else who moved last. */
  private viewer: string | undefined;
  private isUncovered = false;

  constructor(
    private readonly game: Simulation,
    private readonly policies: Policies,
  ) {
    const people = game.model.players.filter((player) => !Object.hasOwn(policies, player));
    this.people = people;
    this.runs = people.length > 0 ? people.map((player) => seenBy(game, player, people)) : [game];
    this.viewer = people[0];
    if (people.length < 2) return;
    this.followMover();
    game.onChange(() => this.followMover());
  }

  /** The game as the screen shows it. */
  get shown(): Simulation {
    return this.runs.find(({ player }) => player === this.viewer)!;
  }

  get turn(): Turn {
    const { game, people } = this;
    const { mover } = game;
    const policy = mover === undefined || people.includes(mover) ? undefined : this.policies[mover];
    const isCovered = people.length > 1 && !this.isUncovered && viewsDiffer(game);
    const isOpponents = policy !== undefined && people.length > 0;
    return { mover, policy, isOpponents, coveredFor: isCovered ? this.viewer : undefined };
  }

  /** Whether a click may move now. A second one, that came too late, must not play for somebody else. */
  get takesMoves(): boolean {
    const { policy, coveredFor } = this.turn;
    return policy === undefined && coveredFor === undefined;
  }

  uncover(): void {
    this.isUncovered = true;
  }

  private followMover(): void {
    const next = this.people.find((player) => player === this.game.mover) ?? this.viewer;
    // Everybody comes to look at the end.
    if (next !== this.viewer || this.game.done) this.isUncovered = false;
    this.viewer = next;
  }
}

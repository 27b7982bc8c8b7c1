import { SimsError, type Action, type Model, type Simulation } from '@sims/core';
import { refusedAt, replay, replaySaved, type Lineup, type Played } from '@sims/core/internal';
import { ChangeEmitter } from '../change-emitter';
import { packActions, packMoves } from './packed-actions';
import type { Start } from './setup';
import { Sides } from './sides';

/** What has been played, as a link holds it. */
export interface Packed {
  /** From `packActions`. */
  readonly actions: string;
  /** From `packMoves`. An earlier release kept none, and no fingerprint. */
  readonly moves?: string;
  readonly fingerprint?: string;
}

/** How far a game has come. It is plain data, for another thread and for local storage. */
export interface Progress extends Packed {
  /** Of the actions. */
  readonly count: number;
  readonly isOver: boolean;
  /** Whether the player was shown a move: by a hint, the odds or "Show me". */
  readonly wasShown: boolean;
}

/**
 * A game in the playground. A click on any stage ends here, in `game.step`. It knows nothing of how it is shown,
 * and runs on any thread: a board needs it on the page's own, and all others are in the worker.
 */
export class Session extends ChangeEmitter {
  readonly game: Simulation;
  /** With the parameters complete. */
  readonly start: Start;
  readonly sides: Sides;
  private wasShown = false;
  /** The steps or undos of the batch that is under way. */
  private batch: { size: number } | undefined;
  /** The policy that took the last step. It goes on with its plan until something else changes the game. */
  private autoplayer: { readonly policy: string | undefined; readonly steps: Iterator<Action> } | undefined;

  constructor(model: Model, { seed, params, diceChanges, policies = {} }: Start) {
    super();
    this.game = model.create({ seed, params, diceChanges });
    this.start = { seed: this.game.seed, params: this.game.params, diceChanges };
    if (model.players.length > 0) {
      // This refuses an unknown player or policy.
      this.game.play(policies, { maxSteps: 0 });
      this.start = { ...this.start, policies };
    }
    this.sides = new Sides(this.game, policies);
    // A board or a dialogue may also step the game itself.
    this.game.onChange(() => this.record());
  }

  get progress(): Progress {
    const { actions, moves, fingerprint } = this.game.save();
    const packed = { actions: packActions(actions), moves: packMoves(moves), fingerprint };
    return { ...packed, count: actions.length, isOver: this.game.done, wasShown: this.wasShown };
  }

  /** How many actions the last move stands for. */
  get lastMove(): number {
    return this.game.lastMove?.count ?? 0;
  }

  /** Takes some actions as one move. */
  move(actions: Iterable<Action>, by: 'player' | 'solver' = 'player'): void {
    if (!this.sides.takesMoves) return;
    if (by === 'solver') this.wasShown = true;
    const at = this.game.history.length;
    this.inBatch(() => {
      try {
        for (const action of actions) this.game.step(action);
      } finally {
        const count = this.game.history.length - at;
        if (count > 1) this.game.markMove({ at, count });
      }
    });
  }

  /** The player has been shown a move, so this game is nobody's best result. */
  markHelped(): void {
    if (this.wasShown || this.game.done) return;
    this.wasShown = true;
    this.emitChange();
  }

  /** Takes back the last move, with the policies' answers to it. */
  undo(): void {
    this.inBatch(() => {
      for (let left = this.lastMove; left > 0; left--) this.sides.shown.undo();
    });
  }

  /** If a policy is to move against a person, it takes one action. */
  playOpponent(): void {
    const { mover, isOpponents } = this.sides.turn;
    if (!isOpponents) return;
    const taken = [...this.game.follow(this.start.policies, { maxSteps: 1 })];
    if (taken.length === 0) throw new SimsError('RUN_FAILED', `The policy of ${mover!} makes no more moves.`);
  }

  /** The person who is to move has taken the screen. */
  uncover(): void {
    this.sides.uncover();
    this.emitChange();
  }

  /** Lets a policy take one step: the mover's own, or else `policy`. False if it takes none. */
  autoplay(policy: string | undefined): boolean {
    const last = this.autoplayer;
    const steps = last && last.policy === policy ? last.steps : this.game.follow(this.lineupWith(policy));
    this.autoplayer = undefined;
    this.wasShown = true;
    if (steps.next().done) return false;
    this.autoplayer = { policy, steps };
    return true;
  }

  /** Takes a new game through what was played, and throws `RULES_CHANGED` if it ends elsewhere. */
  restore(played: Played): void {
    replaySaved(this.game, { ...played, diceChanges: this.start.diceChanges }, refusedAt);
  }

  /** Goes back to where the game's history parts from this one, and on to this one's end. */
  goTo(history: readonly Action[]): void {
    const current = this.game.history;
    let shared = 0;
    while (shared < current.length && current[shared] === history[shared]) shared++;
    for (let length = current.length; length > shared; length--) this.game.undo();
    replay(this.game, history.slice(shared));
  }

  private lineupWith(policy: string | undefined): Lineup<unknown> | undefined {
    const { policies } = this.start;
    const standIns = this.sides.people.map((player) => [player, policy] as const);
    return policies ? { ...policies, ...Object.fromEntries(standIns) } : policy;
  }

  /** Subscribers hear of the whole batch once, even if it fails halfway. */
  private inBatch(change: () => void): void {
    const batch = { size: 0 };
    this.batch = batch;
    try {
      change();
    } finally {
      this.batch = undefined;
      if (batch.size > 0) this.emitChange();
    }
  }

  private record(): void {
    this.autoplayer = undefined;
    if (this.batch) this.batch.size++;
    else this.emitChange();
  }
}

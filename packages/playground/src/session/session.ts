import type { Action, Model, Simulation } from '@sims/core';
import { replay } from '@sims/core/internal';
import { ChangeEmitter } from '../change-emitter';
import { packActions } from './packed-actions';
import type { Start } from './setup';

/** How far a game has come. It is plain data, for another thread and for local storage. */
export interface Progress {
  /** From `packActions`. */
  readonly actions: string;
  /** Of the actions. */
  readonly count: number;
  readonly isOver: boolean;
  /** Whether "Show me" has moved for the player. */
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
  private wasShown = false;
  /** For each action of the history, its number within its move, from 1. */
  private readonly numbersInMove: number[] = [];
  /** The steps or undos of the batch that is under way. */
  private batch: { size: number } | undefined;
  /** The policy that took the last step. It goes on with its plan until something else changes the game. */
  private autoplayer: { readonly policy: string | undefined; readonly steps: Iterator<Action> } | undefined;

  constructor(model: Model, { seed, params, diceChanges }: Start) {
    super();
    this.game = model.create({ seed, params, diceChanges });
    this.start = { seed: this.game.seed, params: this.game.params, diceChanges };
    // A board or a dialogue may also step the game itself.
    this.game.onChange(({ type }) => this.record(type));
  }

  get progress(): Progress {
    const { history, done } = this.game;
    return { actions: packActions(history), count: history.length, isOver: done, wasShown: this.wasShown };
  }

  /** How many actions the last move stands for. */
  get lastMove(): number {
    return this.numbersInMove.at(-1) ?? 0;
  }

  /** Takes some actions as one move. */
  move(actions: Iterable<Action>, by: 'player' | 'solver' = 'player'): void {
    if (by === 'solver') this.wasShown = true;
    this.inBatch(() => {
      for (const action of actions) this.game.step(action);
    });
  }

  /** Takes back the last move. */
  undo(): void {
    this.inBatch(() => {
      for (let left = this.lastMove; left > 0; left--) this.game.undo();
    });
  }

  /** Lets a policy take one step. False if it takes none. */
  autoplay(policy: string | undefined): boolean {
    const last = this.autoplayer;
    const steps = last && last.policy === policy ? last.steps : this.game.follow(policy);
    this.autoplayer = undefined;
    this.wasShown = true;
    if (steps.next().done) return false;
    this.autoplayer = { policy, steps };
    return true;
  }

  /** Goes back to where the game's history parts from this one, and on to this one's end. */
  goTo(history: readonly Action[]): void {
    const current = this.game.history;
    let shared = 0;
    while (shared < current.length && current[shared] === history[shared]) shared++;
    for (let length = current.length; length > shared; length--) this.game.undo();
    replay(this.game, history.slice(shared));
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

  private record(change: 'step' | 'undo'): void {
    this.autoplayer = undefined;
    if (this.batch) this.batch.size++;
    if (change === 'undo') this.numbersInMove.pop();
    else this.numbersInMove.push(this.batch?.size ?? 1);
    if (!this.batch) this.emitChange();
  }
}

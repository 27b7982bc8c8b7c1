import { replay, type Action, type Model, type Save, type Simulation, type TypedEvent } from '@sims/core';
import type { VNode } from 'preact';
import type { Table } from './board';
import type { Session, Setup } from './session';

/** A run that a board draws. It is on the page's own thread, with all that has happened in it. */
export class BoardSession implements Session {
  readonly seed: string;
  readonly params: unknown;
  readonly subscribe: Session['subscribe'];
  private readonly game: Simulation;
  private readonly turns: TypedEvent[][] = [];

  constructor(
    model: Model,
    { seed, params, diceChanges, actions }: Setup,
    private readonly draw: (table: Table) => VNode,
  ) {
    this.game = model.create({ seed, params, diceChanges });
    ({ seed: this.seed, params: this.params, subscribe: this.subscribe } = this.game);
    const events: TypedEvent[] = [];
    this.game.onAny((event) => events.push(event));
    this.game.onChange(({ type }) =>
      type === 'undo' ? this.turns.pop() : this.turns.push(events.splice(0)),
    );
    replay(this.game, actions);
  }

  get history(): readonly Action[] {
    return this.game.history;
  }

  stage(): VNode {
    return this.draw({ game: this.game, turns: this.turns });
  }

  save(): Save {
    return this.game.save();
  }
}

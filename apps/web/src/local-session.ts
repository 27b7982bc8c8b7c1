import type { Action, Save, Simulation, TypedEvent } from '@sims/core';
import type { Session } from './page';
import { replay } from './replay';

/** An action's events. */
export type Turn<Event> = readonly Event[];

/** A run on the page's own thread, with all that has happened in it. */
export class LocalSession<Game extends Simulation, Event extends TypedEvent> implements Session {
  /** One for each action of the history. */
  readonly turns: Turn<Event>[] = [];
  readonly seed: string;
  readonly params: unknown;
  readonly subscribe: Session['subscribe'];

  constructor(
    readonly game: Game & Simulation<unknown, unknown, Event>,
    actions: readonly Action[],
  ) {
    ({ seed: this.seed, params: this.params, subscribe: this.subscribe } = game);
    let events: Event[] = [];
    game.onAny((event) => events.push(event as Event));
    game.subscribe(() => {
      // Every step has an event, and an undo has none.
      if (events.length > 0) this.turns.push(events);
      else this.turns.pop();
      events = [];
    });
    replay(actions, (action) => game.step(action));
  }

  get history(): readonly Action[] {
    return this.game.history;
  }

  save(): Save {
    return this.game.save();
  }
}

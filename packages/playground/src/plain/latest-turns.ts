import type { Simulation, TypedEvent } from '@sims/core';
import { formatNumber } from '@sims/core/internal';
import type { Sentence } from '../components/game-stage';

/** Of one turn, and about as many of all the turns that are kept. */
export const MOST_EVENTS = 100;

interface Turn {
  readonly events: TypedEvent[];
  count: number;
}

/** The end of a run's story. Events become sentences only when they are to be shown. */
export class LatestTurns {
  private readonly turns: Turn[] = [];
  private current: Turn = { events: [], count: 0 };

  constructor(private readonly run: Simulation) {
    run.onAny((event) => this.current.count++ < MOST_EVENTS && this.current.events.push(event));
    run.onChange(({ type }) => (type === 'undo' ? this.turns.pop() : this.endTurn()));
  }

  /** Call it between turns. */
  sentences(): Sentence[][] {
    const { model } = this.run;
    // What is left over belongs to a step that failed.
    this.current = { events: [], count: 0 };
    return this.turns.map(({ events, count }) => [
      ...events.map((event, index) => ({
        type: model.show.style?.(event, events[index - 1]).ink ?? '',
        text: model.describe(event),
      })),
      ...(count > MOST_EVENTS
        ? [{ type: 'dim', text: `… and ${formatNumber(count - MOST_EVENTS)} more.` }]
        : []),
    ]);
  }

  private endTurn(): void {
    this.turns.push(this.current);
    this.current = { events: [], count: 0 };
    let kept = 0;
    const oldest = this.turns.findLastIndex(({ count }) => (kept += Math.max(1, count)) >= MOST_EVENTS);
    this.turns.splice(0, Math.max(0, oldest));
  }
}

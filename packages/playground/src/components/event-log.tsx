import type { TypedEvent } from '@sims/core';
import type { VNode } from 'preact';
import { Scroller } from './scroller';

const MOST_TURNS = 100;

interface Props<Event> {
  readonly opening?: readonly string[];
  readonly turns: readonly (readonly Event[])[];
  /** How many came before the first of `turns`. */
  readonly skipped?: number;
  readonly describe: (event: Event) => string;
}

/** The story of a run, and its latest turns in the library's words. */
export function EventLog<Event extends TypedEvent>({
  opening = [],
  turns,
  skipped = 0,
  describe,
}: Props<Event>): VNode {
  const first = Math.max(0, turns.length - MOST_TURNS);
  return (
    <section class="card event-log-card" aria-labelledby="event-log">
      <h2 id="event-log">What happened</h2>
      <Scroller label="Turns" kind="event-log" follows={skipped + turns.length || undefined}>
        {skipped + first === 0 && opening.length > 0 && <p>{opening.join(' ')}</p>}
        {turns.slice(first).map((events, index) => (
          <p key={skipped + first + index}>
            {events.map((event) => (
              <span data-type={event.type}>{describe(event)} </span>
            ))}
          </p>
        ))}
      </Scroller>
    </section>
  );
}

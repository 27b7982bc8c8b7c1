import type { TypedEvent } from '@sims/core';
import type { VNode } from 'preact';
import type { Turn } from '../local-session';
import { Scroller } from './scroller';

const MOST_TURNS = 100;

interface Props<Event> {
  readonly opening: readonly string[];
  readonly turns: readonly Turn<Event>[];
  readonly describe: (event: Event) => string;
}

/** The story of a played game, and its latest turns in the library's words. */
export function Journal<Event extends TypedEvent>({ opening, turns, describe }: Props<Event>): VNode {
  const first = Math.max(0, turns.length - MOST_TURNS);
  return (
    <section class="card journal-card" aria-labelledby="journal">
      <h2 id="journal">What happened</h2>
      <Scroller label="Turns" kind="journal" follows={turns.length || undefined}>
        {first === 0 && <p>{opening.join(' ')}</p>}
        {turns.slice(first).map((events, index) => (
          <p key={first + index}>
            {events.map((event) => (
              <span class={event.type}>{describe(event)} </span>
            ))}
          </p>
        ))}
      </Scroller>
    </section>
  );
}

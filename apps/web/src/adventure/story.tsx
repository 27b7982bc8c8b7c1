import { rpg, type RpgEvent } from '@sims/rpg-party';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Scroller } from '../components/scroller';
import type { Turn } from '../local-session';

export function Story({
  opening,
  turns,
}: {
  readonly opening: string | undefined;
  readonly turns: readonly Turn<RpgEvent>[];
}): VNode {
  // A told turn never changes, and Preact skips a node that it has seen before.
  const { current: told } = useRef<VNode[]>([]);
  for (const events of turns.slice(told.length))
    told.push(<div key={told.length}>{events.map(paragraphOf)}</div>);
  return (
    <section class="card story-card" aria-labelledby="story">
      <h2 id="story">The story</h2>
      <Scroller label="Hour by hour" kind="story" follows={turns.length}>
        {opening && <p class="opening">{opening}</p>}
        {[...told]}
      </Scroller>
    </section>
  );
}

function paragraphOf(event: RpgEvent): VNode {
  const sentence = rpg.describe(event);
  if (event.type === 'battleStarted') return <h3>{sentence}</h3>;
  return <p class={event.type === 'died' ? `died ${event.side}` : event.type}>{sentence}</p>;
}

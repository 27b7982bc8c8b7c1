import { introduction, type RpgEvent } from '@sims/rpg-party';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Scroller } from '../../components/scroller';
import type { AdventureTable } from './stage';

interface Props extends Pick<AdventureTable, 'game' | 'turns'> {
  /** The turn to bring into view. Default: the last. */
  readonly readFrom?: number;
}

export function Story({ game, turns, readFrom }: Props): VNode {
  // A told turn never changes, and Preact skips a node that it has seen before.
  const { current: told } = useRef<VNode[]>([]);
  for (const events of turns.slice(told.length))
    told.push(
      <div key={told.length}>{events.map((event) => paragraphOf(event, game.model.describe(event)))}</div>,
    );
  return (
    <section class="card story-card" aria-labelledby="story">
      <h2 id="story">The story</h2>
      <Scroller label="Hour by hour" kind="story" follows={turns.length} readFrom={readFrom}>
        {turns.length === 0 && <p class="opening">{introduction(game)[0]}</p>}
        {[...told]}
      </Scroller>
    </section>
  );
}

function paragraphOf(event: RpgEvent, sentence: string): VNode {
  if (event.type === 'battleStarted') return <h3>{sentence}</h3>;
  return <p class={event.type === 'died' ? `died ${event.side}` : event.type}>{sentence}</p>;
}

import type { Passage } from '@sims/core';
import type { RpgEvent } from '@sims/rpg-party';
import { introduction } from '@sims/rpg-party/internal';
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button } from '../../components/button';
import { Scroller } from '../../components/scroller';
import { useSetting } from '../../hooks/use-setting';
import type { AdventureProps } from './props';

interface Props extends Pick<AdventureProps, 'game' | 'turns'> {
  /** The turn to bring into view. Default: the last. */
  readonly readFrom?: number;
}

export function Story({ game, turns, readFrom }: Props): VNode {
  const [isBrief, setBrief] = useSetting('highlights', false);
  // A told turn never changes, and Preact skips a node that it has seen before.
  const { tell, told } = useMemo(
    () => ({ tell: tellerOf(game, isBrief), told: [] as VNode[] }),
    [game, isBrief],
  );
  for (const events of turns.slice(told.length))
    told.push(<div key={told.length}>{events.flatMap(tell)}</div>);
  return (
    <section class="card story-card" aria-labelledby="story">
      <div class="row">
        <h2 id="story">The story</h2>
        <Button
          isOn={isBrief}
          title="Each battle in a paragraph, once it is over"
          onPress={() => setBrief(!isBrief)}
        >
          Highlights
        </Button>
      </div>
      <Scroller label="Hour by hour" kind="story" follows={`${turns.length} ${isBrief}`} readFrom={readFrom}>
        {turns.length === 0 && <p class="opening">{introduction(game)[0]}</p>}
        {[...told]}
      </Scroller>
    </section>
  );
}

function tellerOf({ model, seed, params }: Props['game'], isBrief: boolean): (event: RpgEvent) => VNode[] {
  if (!isBrief) return (event) => [paragraphOf(event, model.describe(event))];
  // It hears the run from its start, wherever the run now stands.
  const teller = model.show.highlights!(model.create({ seed, params }));
  return (event) => teller.hear(event).map(passageOf);
}

function paragraphOf(event: RpgEvent, sentence: string): VNode {
  if (event.type === 'battleStarted') return <h3>{sentence}</h3>;
  return <p class={event.type === 'died' ? `died ${event.side}` : event.type}>{sentence}</p>;
}

function passageOf({ text, ink }: Passage): VNode {
  return <p class={`passage ${ink ?? ''}`}>{text}</p>;
}

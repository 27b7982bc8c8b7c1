import type { QuestView } from '@sims/rpg-party';
import { upNextText, type TurnView } from '@sims/rpg-party/internal';
import type { VNode } from 'preact';
import { Button } from '../../components/button';
import type { Orders } from './use-orders';

interface Props {
  readonly view: QuestView;
  readonly turn: TurnView;
  readonly orders: Orders;
}

/** Whose turn it is, and what a tap on a fighter will do. */
export function TurnCard({ view, turn, orders }: Props): VNode {
  const { name, kind } = view.party.find(({ id }) => id === turn.actor)!;
  const { ways, way, chosen = [] } = orders;
  return (
    <section class="card turn" aria-label="Your choices">
      <p>
        <b>
          {name} the {kind} acts.
        </b>{' '}
        {upNextText(view, turn)}
      </p>
      <div class="row">
        {ways.map((one) => (
          <Button key={one.label} isOn={one === way} title={one.note} onPress={() => orders.choose(one)}>
            {one.label}
          </Button>
        ))}
        {way!.taps > 1 && (
          <Button
            kind="primary"
            title="The caster picks the targets that you have not"
            onPress={orders.finish}
          >
            Cast ({chosen.length} of {way!.taps} picked)
          </Button>
        )}
      </div>
      <small>{way!.note}</small>
    </section>
  );
}

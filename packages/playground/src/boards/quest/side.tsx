import { capitalize, formatNumber, listOf } from '@sims/core/internal';
import type { QuestView } from '@sims/rpg-party';
import { inReachOf, type FighterView } from '@sims/rpg-party/internal';
import type { VNode } from 'preact';
import { Button } from '../../components/button';
import { Emoji } from '../../components/emoji';
import { Meter } from '../../components/meter';
import { badgeOf } from '../adventure/badge';
import type { Orders } from './use-orders';

interface Props {
  readonly title: string;
  readonly fighters: readonly FighterView[];
  readonly view: QuestView;
  readonly orders: Orders;
}

/** The party or the monsters. The dead keep their places, so that nothing moves under a finger. */
export function Side({ title, fighters, view, orders }: Props): VNode {
  return (
    <section class="card side" aria-label={title}>
      <ul>
        {fighters.map((fighter) => (
          <li key={fighter.id} aria-current={view.turn?.actor === fighter.id} data-dead={fighter.health <= 0}>
            <Tile fighter={fighter} view={view} orders={orders} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Tile({
  fighter,
  view,
  orders,
}: Pick<Props, 'view' | 'orders'> & { readonly fighter: FighterView }): VNode {
  const { id, name, kind, health, mana, abilities } = fighter;
  const { way, chosen = [], hinted = [] } = orders;
  const outcome = way?.targets.get(id);
  const isMember = 'purse' in fighter;
  const supply =
    isMember && abilities.mana > 0 ? `${mana} mana` : abilities.armor > 0 ? `armour ${abilities.armor}` : '';
  return (
    <Button
      kind={hinted.includes(id) ? 'hinted' : undefined}
      title={kind}
      isIdle={outcome === undefined}
      isOn={outcome !== undefined && way!.taps > 1 ? chosen.includes(id) : undefined}
      onPress={() => orders.tap(id)}
    >
      <b>
        <Emoji>{badgeOf(fighter)}</Emoji> {capitalize(name)}
      </b>
      <Meter
        label={health > 0 ? supply : 'dead'}
        value={health}
        most={abilities.health}
        text={`${formatNumber(health)}/${formatNumber(abilities.health)}`}
        kind={isMember ? undefined : 'foe'}
      />
      <small>{health > 0 && standingOf(fighter, view)}</small>
      <span class="outcome">{outcome}</span>
    </Button>
  );
}

/** `on Piran, held by Emeka; Barrier`. */
function standingOf(fighter: FighterView, { party, battle }: QuestView): string {
  const near = inReachOf(fighter, [...party, ...(battle?.monsters ?? [])]);
  const names = (words: string, others: readonly FighterView[]): string[] =>
    others.length > 0 ? [`${words} ${listOf(others.map(({ name }) => name))}`] : [];
  return [
    ...names(
      'on',
      near.filter(({ closedOnBy }) => closedOnBy.includes(fighter.id)),
    ),
    ...names(
      'held by',
      near.filter(({ id }) => fighter.closedOnBy.includes(id)),
    ),
    ...fighter.wards,
  ].join('; ');
}

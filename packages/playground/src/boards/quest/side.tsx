import { capitalize, formatNumber, listOf } from '@sims/core/internal';
import type { QuestView } from '@sims/rpg-party';
import { inReachOf, statusLabels, type FighterView } from '@sims/rpg-party/internal';
import type { VNode } from 'preact';
import { Button } from '../../components/button';
import { Emoji } from '../../components/emoji';
import { Meter } from '../../components/meter';
import { badgeOf } from '../adventure/badge';
import type { Controls } from './use-controls';

interface Props {
  readonly title: string;
  readonly fighters: readonly FighterView[];
  readonly view: QuestView;
  readonly controls: Controls;
}

/** The party or the monsters. The dead keep their places, so that nothing moves under a finger. */
export function Side({ title, fighters, view, controls }: Props): VNode {
  return (
    <section class="card side" aria-label={title}>
      <ul>
        {fighters.map((fighter) => (
          <li key={fighter.id} aria-current={view.turn?.actor === fighter.id} data-dead={fighter.health <= 0}>
            <Tile fighter={fighter} view={view} controls={controls} />
          </li>
        ))}
      </ul>
    </section>
  );
}

function Tile({
  fighter,
  view,
  controls,
}: Pick<Props, 'view' | 'controls'> & { readonly fighter: FighterView }): VNode {
  const { id, name, kind, health, abilities } = fighter;
  const { skill, chosen = [], hinted = [] } = controls;
  const outcome = skill?.targets.get(id);
  const statuses = statusLabels(fighter);
  const isMember = 'purse' in fighter;
  return (
    <Button
      kind={hinted.includes(id) ? 'hinted' : undefined}
      title={kind}
      isDisabled={outcome === undefined}
      isOn={outcome !== undefined && skill!.taps > 1 ? chosen.includes(id) : undefined}
      onPress={() => controls.tap(id)}
    >
      <b>
        <Emoji>{badgeOf(fighter)}</Emoji> {capitalize(name)}
      </b>
      <Meter
        label={health > 0 ? '' : 'dead'}
        value={health}
        most={abilities.health}
        text={`${formatNumber(health)}/${formatNumber(abilities.health)}`}
        kind={isMember ? undefined : 'foe'}
      />
      <small class="supply">{health > 0 && supplyText(fighter)}</small>
      <small>
        {statuses.length > 0 && <em class="statuses">{statuses.join(', ')}</em>}
        {health > 0 && standingOf(fighter, view)}
      </small>
      <span class="outcome">{outcome}</span>
    </Button>
  );
}

/** Any armour, and an adventurer's mana. */
function supplyText(fighter: FighterView): string {
  const { mana, abilities } = fighter;
  const armour = abilities.armor > 0 ? [`armour ${abilities.armor}`] : [];
  const magic = 'purse' in fighter && abilities.mana > 0 ? [`${mana} mana`] : [];
  return [...armour, ...magic].join(', ');
}

/** `on Piran, held by Emeka; Barrier`. */
function standingOf(fighter: FighterView, { party, battle }: QuestView): string {
  const near = inReachOf(fighter, [...party, ...(battle?.monsters ?? [])]);
  const targets = near.filter(({ closedOnBy }) => closedOnBy.includes(fighter.id));
  const holders = near.filter(({ id }) => fighter.closedOnBy.includes(id));
  const phrase = (words: string, others: readonly FighterView[]): string[] =>
    others.length > 0 ? [`${words} ${listOf(others.map(({ name }) => name))}`] : [];
  return [...phrase('on', targets), ...phrase('held by', holders), ...fighter.wards].join('; ');
}

import { countOf, formatNumber } from '@sims/core/internal';
import { statusLabels, type AdventurerView, type FighterView } from '@sims/rpg-party/internal';
import type { VNode } from 'preact';
import { Emoji } from '../../components/emoji';
import { Meter } from '../../components/meter';
import { badgeOf } from './badge';

export function Fighters({
  title,
  fighters,
}: {
  readonly title: string;
  readonly fighters: readonly (AdventurerView | FighterView)[];
}): VNode {
  return (
    <section class="card" aria-label={title}>
      <h2>{title}</h2>
      <ul class="fighters">
        {fighters.map((fighter) => (
          <Fighter key={fighter.id} fighter={fighter} />
        ))}
      </ul>
    </section>
  );
}

function Fighter({ fighter }: { readonly fighter: AdventurerView | FighterView }): VNode {
  const { name, kind, health, wards } = fighter;
  const statuses = statusLabels(fighter);
  const member = 'purse' in fighter ? fighter : undefined;
  return (
    <li data-dead={health <= 0}>
      <Emoji>{badgeOf(fighter)}</Emoji>
      <div>
        <b>{name}</b>
        {member && (
          <small>
            {kind}, {countOf(member.purse, 'coin')}
          </small>
        )}
        {health > 0 && wards.length > 0 && <small class="wards">{wards.join(', ')}</small>}
        {statuses.length > 0 && <small class="statuses">{statuses.join(', ')}</small>}
      </div>
      {health > 0 ? <Meters fighter={fighter} /> : <small>{deathText(member)}</small>}
    </li>
  );
}

function Meters({ fighter }: { readonly fighter: FighterView }): VNode {
  const { health, mana, abilities } = fighter;
  const outOf = (value: number, most: number): string => `${formatNumber(value)}/${formatNumber(most)}`;
  return (
    <div>
      <Meter
        label="Health"
        value={health}
        most={abilities.health}
        text={outOf(health, abilities.health)}
        kind={'purse' in fighter ? undefined : 'foe'}
      />
      {abilities.mana > 0 && (
        <Meter
          label="Mana"
          value={mana}
          most={abilities.mana}
          text={outOf(mana, abilities.mana)}
          kind="mana"
        />
      )}
    </div>
  );
}

function deathText(member: AdventurerView | undefined): string {
  return member?.death ? `Killed by ${member.death.cause} in hour ${member.death.hour}` : 'Slain';
}

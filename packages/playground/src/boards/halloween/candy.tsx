import { countOf, formatNumber } from '@sims/core/internal';
import { foresee, type HalloweenView } from '@sims/halloween';
import { homeAt, type Forecast, type WeaponView } from '@sims/halloween/internal';
import type { VNode } from 'preact';
import { Button } from '../../components/button';
import { Emoji } from '../../components/emoji';
import { digitOf } from './keys';
import { residentEmoji, weaponEmoji } from './looks';
import type { Controls } from './use-controls';

/** With more monsters than this, a phone has no room for the candies' names. */
const FEW = 5;
/** `950`, `1K`: a column is three digits wide. */
const SHORT = new Intl.NumberFormat('en-US', { notation: 'compact' });

interface Props {
  readonly view: HalloweenView;
  readonly controls: Controls;
}

/** A row for each slot, and a column for each monster in the home: what a throw would do to it. */
export function Candy({ view, controls }: Props): VNode {
  const monsters = homeAt(view).residents.filter(({ hostile }) => hostile);
  return (
    <div class="candy" data-crowded={monsters.length > FEW} style={{ '--monsters': String(monsters.length) }}>
      <div class="targets" aria-hidden="true">
        <small>
          Health
          <br />
          Attack
        </small>
        <span class="hits">
          {monsters.map(({ id, kind, health, attack }) => (
            <span key={id} title={kind}>
              <Emoji>{residentEmoji(view, kind)}</Emoji>
              <b>{formatNumber(Math.ceil(health))}</b>
              <small>{formatNumber(attack)}</small>
            </span>
          ))}
          {monsters.length === 0 && <small>No monster here</small>}
        </span>
        <small class="after">You</small>
      </div>
      {view.player.slots.map((weapon, index) => (
        <Slot key={index} slot={index + 1} weapon={weapon} view={view} controls={controls} />
      ))}
      {view.unknownRules && monsters.length > 0 && (
        <small>These are guesses: this game has tricks of its own.</small>
      )}
    </div>
  );
}

function Slot({ slot, weapon, view, controls }: Props & { slot: number; weapon: WeaponView | null }): VNode {
  if (!weapon) return <p class="slot spent">{digitOf(slot)} Empty</p>;
  const { kind, usesLeft } = weapon;
  const forecast = foresee(view, weapon);
  const { hits, health } = forecast;
  const action = `attack ${slot}`;
  // One tap too many, in a home that is clear, would waste a candy.
  const isDisabled = view.outcome !== 'playing' || hits.length === 0;
  return (
    <div class="slot" data-fatal={health <= 0 && !isDisabled}>
      <Button
        kind={controls.advice?.action === action ? 'weapon hinted' : 'weapon'}
        isDisabled={isDisabled}
        onPress={() => controls.throwOnce(slot)}
      >
        <span class="unseen">{`${slot}. ${forecastText(weapon, forecast)}${view.unknownRules ? ' This is a guess.' : ''}`}</span>
        <span class="name" aria-hidden="true" title={kind}>
          <kbd>{digitOf(slot)}</kbd>
          <Emoji>{weaponEmoji(kind)}</Emoji>
          <b>{kind}</b>
          <small>{usesLeft === null ? '∞' : `×${formatNumber(usesLeft)}`}</small>
        </span>
        <span class="hits" aria-hidden="true">
          {hits.map((hit) => (
            <span key={hit.id} data-effect={effectOf(hit)}>
              {hit.health === 0 && <span class="tick">✓ </span>}
              {SHORT.format(Math.floor(hit.damage))}
            </span>
          ))}
        </span>
        <span class="after" aria-hidden="true">
          {health > 0 ? formatNumber(health) : '💀'}
          {view.unknownRules && '?'}
        </span>
      </Button>
      {usesLeft !== 1 && (
        <Button
          kind="until-clear"
          title="Throw until clear"
          isDisabled={isDisabled}
          onPress={() => controls.clearWith(slot)}
        >
          <span aria-hidden="true">»</span>
          <span class="unseen">Throw slot {slot} until clear</span>
        </Button>
      )}
    </div>
  );
}

function effectOf({ health, damage }: Forecast['hits'][number]): string {
  if (health === 0) return 'turns';
  return damage > 0 ? 'harms' : 'none';
}

function forecastText({ kind, usesLeft }: WeaponView, { hits, health }: Forecast): string {
  const effects = hits.map(
    (hit) =>
      `${formatNumber(Math.floor(hit.damage))} damage to the ${hit.kind}${hit.health === 0 ? ', which turns' : ''}.`,
  );
  return [
    `${kind}, ${usesLeft === null ? 'no end' : countOf(usesLeft, 'use')}.`,
    ...effects,
    health > 0 ? `Leaves you ${formatNumber(health)} health.` : 'It would kill you.',
  ].join(' ');
}

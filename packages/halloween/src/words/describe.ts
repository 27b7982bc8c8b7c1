import type { Address } from '@sims/core';
import { countOf, formatNumber, listOf, pluralOf } from '@sims/core/internal';
import type { HalloweenEvent, Hit } from '../events';

/** A mod's own events go to `other`. */
export function describe(event: HalloweenEvent, other: (event: never) => string): string {
  switch (event.type) {
    case 'moved':
      return `You walk ${event.direction} to home ${addressText(event.home)}.`;
    case 'attacked': {
      const thrown = `You throw ${event.usesLeft === 0 ? `the last of slot ${event.slot}'s ` : ''}${event.weapon}`;
      return event.hits.length === 0
        ? `${thrown}, but there is no monster here.`
        : `${thrown}: ${hitsText(event.hits)}.`;
    }
    case 'monsterTurned':
      return `The ${event.kind} is a person again! ${event.hostiles === 0 ? 'That was the last.' : `${formatNumber(event.hostiles)} to go.`}`;
    case 'monsterSummoned':
      return `A new ${event.kind} appears, with ${amountText(event.health)} health.`;
    case 'monsterHealed':
      return `The ${event.kind} heals by ${amountText(event.amount)}, to ${amountText(event.health)}.`;
    case 'residentsActed':
      return tollText(event);
    case 'rested':
      return `You rest for ${countOf(event.turns, 'turn')}. ${tollText(event)}`;
    case 'won':
      return 'Everyone is a person again. The neighbourhood is saved!';
    case 'lost':
      return 'The monsters overwhelm you.';
    default:
      return other(event);
  }
}

export function addressText({ row, column }: Address): string {
  return `${row},${column}`;
}

/** To a tenth. What is above 0 never shows as 0. */
export function amountText(amount: number): string {
  return formatNumber(amount > 0 ? Math.max(0.1, Math.round(amount * 10) / 10) : amount);
}

/** Those who take the same damage are named together. */
function hitsText(hits: readonly Hit[]): string {
  const damages = [...new Set(hits.map(({ damage }) => damage))].sort((first, second) => second - first);
  const parts = damages.map((damage) => {
    const named = hits.filter((hit) => hit.damage > damage).map(({ kind }) => kind);
    const victims = kindsText(
      hits.filter((hit) => hit.damage === damage),
      named,
    );
    return damage > 0 ? `${amountText(damage)} damage to ${victims}` : `no harm to ${victims}`;
  });
  return parts.join('; ');
}

/** `the Ghoul and 2 Zombies`. Of a kind that has been `named` already, one is `another`. */
export function kindsText(
  monsters: readonly { readonly kind: string }[],
  named: readonly string[] = [],
): string {
  const kinds = [...new Set(monsters.map(({ kind }) => kind))];
  return listOf(
    kinds.map((kind) => {
      const count = monsters.filter((monster) => monster.kind === kind).length;
      if (count > 1) return `${count} ${pluralOf(kind)}`;
      return named.includes(kind) ? `another ${kind}` : `the ${kind}`;
    }),
  );
}

function tollText({ damage, candy, health }: { damage: number; candy: number; health: number }): string {
  const parts = [
    ...(damage > 0 ? [`take ${formatNumber(damage)} damage`] : []),
    ...(candy > 0 ? [`get ${formatNumber(candy)} candy`] : []),
  ];
  return `${parts.length > 0 ? `You ${listOf(parts)}` : 'Nothing happens to you'}: health ${formatNumber(Math.max(0, health))}.`;
}

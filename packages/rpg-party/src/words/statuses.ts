import { countOf, formatNumber } from '@sims/core/internal';
import type { StatusEvent } from '../events';
import type { FighterView } from '../view';

/** An event of a status, as a sentence that still lacks its capital. */
export function statusText(event: StatusEvent): string {
  const { status, source, target } = event;
  const its = source.id === target.id ? `the ${status}` : `${source.name}'s ${status}`;
  switch (event.type) {
    case 'statusBegan':
      return `${its} takes hold of ${target.name}${event.rounds ? ` for ${countOf(event.rounds, 'round')}` : ''}.`;
    case 'statusHurt': {
      const left = event.health > 0 ? ` (${formatNumber(event.health)} left)` : '';
      return `${its} hurts ${target.name}: ${formatNumber(event.damage)} damage${left}.`;
    }
    case 'statusHealed':
      return `${its} heals ${target.name}: ${formatNumber(event.amount)} health (now ${formatNumber(event.health)}).`;
    case 'statusCostTurn':
      return `${target.name} loses a turn to ${its}.`;
    case 'statusEnded':
      return event.cured
        ? `${target.name} is cured of the ${status}.`
        : `the ${status} on ${target.name} wears off.`;
  }
}

/** `poison 2`, with the rounds that are left, for each of a fighter's statuses but its wards. */
export function statusLabels({ statuses, wards }: FighterView): string[] {
  return statuses
    .filter(({ name }) => !wards.includes(name))
    .map(({ name, rounds }) => (rounds === null ? name : `${name} ${rounds}`));
}

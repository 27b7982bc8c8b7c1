import { capitalize, formatNumber } from '@sims/core/internal';
import type { Round } from '../entities/duel';
import type { MazeEvent } from '../events';
import { verbFor } from '../gestures';

/** A mod's own events go to `other`. */
export function describe(event: MazeEvent, other: (event: never) => string): string {
  switch (event.type) {
    case 'moved':
      return `${event.hero} goes ${event.direction} to ${event.address}.`;
    case 'duelStarted': {
      const { kind, text } = event.greeting;
      const greeting = kind === 'saying' ? `: "${text}"` : ` with a famous result: ${text}.`;
      return `${event.physicist} (health ${formatNumber(event.physicistHealth)}) greets ${event.hero}${text === '' ? '.' : greeting}`;
    }
    case 'roundPlayed': {
      const { hero, physicist } = event;
      const throws = `${hero} throws ${capitalize(event.heroGesture)}, ${physicist} ${capitalize(event.physicistGesture)}`;
      return `${throws}: ${verdictOf(event)}. ${hero} ${formatNumber(Math.max(0, event.heroHealth))}, ${physicist} ${formatNumber(event.physicistHealth)}.`;
    }
    case 'vaporized':
      return `${event.physicist} vaporizes${event.gain > 0 ? `, and ${event.hero} gains ${formatNumber(event.gain)} health` : ''}.`;
    case 'won':
      return `${event.hero} has reached the centre!`;
    case 'lost':
      return `${event.hero} falls to ${event.physicist}.`;
    default:
      return other(event);
  }
}

/** `56.4%`. Only a certainty shows as 0% or 100%. */
export function chanceText(chance: number): string {
  if (chance > 0 && chance < 0.0005) return 'under 0.1%';
  return chance < 1 && chance >= 0.9995 ? 'over 99.9%' : `${(100 * chance).toFixed(1)}%`;
}

function verdictOf({ heroGesture, physicistGesture, outcome }: Round): string {
  if (outcome === 'tie') return 'a tie';
  const [winner, loser] =
    outcome === 'win' ? [heroGesture, physicistGesture] : [physicistGesture, heroGesture];
  return `${capitalize(winner)} ${verbFor(winner, loser)!} ${capitalize(loser)}`;
}

import { countOf, listOf, type EventOfType } from '@sims/core/internal';
import type { Happening, Milestone, ZombieEvent } from '../events';
import { wordsFor, type CauseWords } from '../own-causes';

const ITEM_VERBS = {
  food: { shared: 'eats food', consumed: 'eats up the food' },
  water: { shared: 'drinks water', consumed: 'drinks up the water' },
  medkit: { shared: 'uses a medic kit', consumed: 'uses up a medic kit' },
} as const;

/** A mod's own events go to `other`. */
export function describe(
  event: ZombieEvent<string>,
  other: (event: never) => string,
  causes: CauseWords,
): string {
  switch (event.type) {
    case 'timestepStarted':
      return `Timestep ${event.timestep}`;
    case 'timestepEnded':
      return `That leaves ${populations(event.humans, event.zombies)}.`;
    case 'wallRose':
      return `The wall "${event.name}" rises.`;
    case 'wallFell':
      return `The wall "${event.name}" falls.`;
    case 'interventionBegan': {
      const changes = Object.entries(event.set).map(([name, value]) => `${name} is ${value}`);
      return `The intervention "${event.name}" begins${changes.length > 0 ? `: ${listOf(changes)}` : ''}.`;
    }
    case 'interventionEnded':
      return `The intervention "${event.name}" ends.`;
    case 'humanDied':
      return humanDeath(event, causes);
    case 'zombieDied':
      return zombieDeath(event, causes);
    default:
      return describeHappening(event, placeOf(event), other);
  }
}

const MILESTONE_VERBS = {
  wallRose: 'rises',
  wallFell: 'falls',
  interventionBegan: 'begins',
  interventionEnded: 'ends',
};

/** For a chart: `fence falls`. */
export function milestoneLabel({ type, name }: Milestone): string {
  return `${name} ${MILESTONE_VERBS[type]}`;
}

export function populations(humans: number, zombies: number): string {
  return `${countOf(humans, 'human')} and ${countOf(zombies, 'zombie')}`;
}

function placeOf({ x, y }: { x: number; y: number }): string {
  return `at (${x}, ${y})`;
}

function humanDeath(event: EventOfType<ZombieEvent<string>, 'humanDied'>, causes: CauseWords): string {
  const { human, cause } = event;
  if (cause === 'theft') return `Human ${human} dies ${placeOf(event)}, robbed of all health.`;
  return `Human ${human} dies of ${cause === 'age' ? 'old age' : wordsFor(cause, causes)} ${placeOf(event)}.`;
}

function zombieDeath(event: EventOfType<ZombieEvent<string>, 'zombieDied'>, causes: CauseWords): string {
  const { zombie, cause } = event;
  if (cause === 'slain') return `Zombie ${zombie} is slain ${placeOf(event)}.`;
  return `Zombie ${zombie} dies of ${cause === 'bites' ? 'its bites' : wordsFor(cause, causes)} ${placeOf(event)}.`;
}

function describeHappening(
  event: Exclude<Happening, { type: 'humanDied' | 'zombieDied' }>,
  place: string,
  other: (event: never) => string,
): string {
  switch (event.type) {
    case 'helped':
      return `Humans ${event.first} and ${event.second} help each other ${place}: each gains ${event.amount} health.`;
    case 'robbed':
      return `Human ${event.thief} robs human ${event.victim} of ${event.amount} health ${place}.`;
    case 'bitten':
      return `Zombie ${event.zombie} bites human ${event.human} ${place}.`;
    case 'resisted':
      return `Zombie ${event.zombie} bites human ${event.human} ${place}, but the bite does not take.`;
    case 'struck':
      return `Human ${event.human} deals zombie ${event.zombie} a fatal blow ${place}.`;
    case 'brawled':
      return `Zombies ${event.first} and ${event.second} bite each other ${place}: each loses ${event.amount} health.`;
    case 'supplied': {
      const verb = ITEM_VERBS[event.item][event.consumed ? 'consumed' : 'shared'];
      return `Human ${event.human} ${verb} ${place} and gains ${event.amount} health.`;
    }
    case 'turned':
      return `Human ${event.human} turns into a zombie ${place}, with ${event.health} health.`;
    default:
      return other(event);
  }
}

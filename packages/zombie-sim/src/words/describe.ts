import { countOf, listOf } from '@sims/core/internal';
import type { Happening, Milestone, ZombieEvent } from '../events';

const ITEM_VERBS = {
  food: { shared: 'eats food', consumed: 'eats up the food' },
  water: { shared: 'drinks water', consumed: 'drinks up the water' },
  medkit: { shared: 'uses a medic kit', consumed: 'uses up a medic kit' },
} as const;

/** A mod's own events go to `other`. */
export function describe(event: ZombieEvent, other: (event: never) => string): string {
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
    default:
      return describeHappening(event, `at (${event.x}, ${event.y})`, other);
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

function describeHappening(event: Happening, place: string, other: (event: never) => string): string {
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
    case 'humanDied': {
      if (event.cause === 'theft') return `Human ${event.human} dies ${place}, robbed of all health.`;
      return `Human ${event.human} dies of ${event.cause === 'age' ? 'old age' : 'exhaustion'} ${place}.`;
    }
    case 'zombieDied':
      return `Zombie ${event.zombie} ${event.cause === 'slain' ? 'is slain' : 'dies of its bites'} ${place}.`;
    case 'turned':
      return `Human ${event.human} turns into a zombie ${place}, with ${event.health} health.`;
    default:
      return other(event);
  }
}

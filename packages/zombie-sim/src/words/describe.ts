import { countOf } from '@sims/core';
import type { Happening, ZombieEvent } from '../events';

const ITEM_VERBS = {
  food: { shared: 'eats food', consumed: 'eats up the food' },
  water: { shared: 'drinks water', consumed: 'drinks up the water' },
  medkit: { shared: 'uses a medic kit', consumed: 'uses up a medic kit' },
} as const;

export function describe(event: ZombieEvent): string {
  switch (event.type) {
    case 'timestepStarted':
      return `Timestep ${event.timestep}`;
    case 'timestepEnded':
      return `That leaves ${populations(event.humans, event.zombies)}.`;
    default:
      return describeHappening(event, `at (${event.x}, ${event.y})`);
  }
}

export function populations(humans: number, zombies: number): string {
  return `${countOf(humans, 'human')} and ${countOf(zombies, 'zombie')}`;
}

function describeHappening(event: Happening, place: string): string {
  switch (event.type) {
    case 'helped':
      return `Humans ${event.first} and ${event.second} help each other ${place}: each gains ${event.amount} health.`;
    case 'robbed':
      return `Human ${event.thief} robs human ${event.victim} of ${event.amount} health ${place}.`;
    case 'bitten':
      return `Zombie ${event.zombie} bites human ${event.human} ${place}.`;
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
  }
}

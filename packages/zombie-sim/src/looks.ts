import type { SceneLayer } from '@sims/core/internal';
import type { Thing } from './view';

/** The colours are from Okabe and Ito's palette for colour-blind readers; shape and size say it again. */
export const LOOKS: Readonly<Record<Thing, Omit<SceneLayer, 'x' | 'y'> & { readonly mark: string }>> = {
  humans: { label: 'humans', mark: 'H', shape: 'circle', color: '#0072b2', size: 1 },
  zombies: { label: 'zombies', mark: 'Z', shape: 'triangle', color: '#d55e00', size: 1.25 },
  food: { label: 'food', mark: 'f', shape: 'square', color: '#f0e442', size: 0.7 },
  water: { label: 'water', mark: 'w', shape: 'diamond', color: '#cc79a7', size: 0.85 },
  medkits: { label: 'medic kits', mark: '+', shape: 'cross', color: '#000000', size: 0.95 },
};

export const THINGS = Object.keys(LOOKS) as Thing[];

export const WALLS = { label: 'walls', mark: '▒', color: '#8c8c8c' };

import type { Preset } from '@sims/core';
import type { HalloweenParams } from './params';

/**
 * Games for one sitting. Each caps the health, so that resting does not settle everything. `sims-sweep tune` found one
 * number of each, with the policy `careful`: the attack of `easy` for 30 turns, and the caps of `normal` and `hard`
 * for 65% and 25% of games won.
 */
export const presets: Readonly<Record<string, Preset<HalloweenParams>>> = {
  easy: {
    meaning: 'Four small homes, and health to spare',
    params: {
      rows: 2,
      columns: 2,
      residents: { min: 1, max: 4 },
      player: { health: { min: 200, max: 250 }, attack: { min: 39, max: 45 } },
      maxHealth: 250,
    },
  },
  normal: {
    meaning: 'Six homes, where you must choose your fights and rest',
    params: {
      rows: 2,
      columns: 3,
      residents: { min: 2, max: 5 },
      player: { health: { min: 50, max: 50 }, attack: { min: 35, max: 45 } },
      maxHealth: 59,
    },
  },
  hard: {
    meaning: 'Six full homes, where every strong candy counts',
    params: {
      rows: 2,
      columns: 3,
      residents: { min: 4, max: 5 },
      player: { health: { min: 40, max: 40 }, attack: { min: 40, max: 50 } },
      maxHealth: 47,
    },
  },
};

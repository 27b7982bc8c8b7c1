import type { Preset } from '@sims/core';
import type { RpgParams } from './params';

export const presets: Readonly<Record<string, Preset<RpgParams>>> = {
  stroll: { meaning: 'Eight hours, against weaker monsters', params: { hours: 8, difficulty: 0.85 } },
  classic: { meaning: 'A day and a night on the road', params: {} },
  deadly: { meaning: 'Stronger monsters, which most parties do not survive', params: { difficulty: 1.25 } },
  // `sims-sweep tune` found these, so that a party with three more of any one type is wiped out about 17% of the time.
  balanced: {
    meaning: 'No class is much the best to have more of',
    params: {
      difficulty: 0.95,
      adventurers: {
        warrior: { health: { min: 33, max: 41 } },
        rogue: { health: { min: 26, max: 34 } },
        defensiveMage: { closeDamage: { min: 13, max: 15 }, rangedDamage: { min: 13, max: 15 } },
      },
    },
  },
};

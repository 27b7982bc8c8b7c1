import type { Preset } from '@sims/core';
import type { MazeParams } from './params';

/** `sims-sweep tune` found each health, so that the policy `greedy` wins about 86%, 68% and 43%. */
export const presets: Readonly<Record<string, Preset<MazeParams>>> = {
  easy: { meaning: 'A maze of 7 × 7, and health to spare', params: { size: 7, heroHealth: 363 } },
  normal: { meaning: 'A maze of 9 × 9', params: { size: 9, heroHealth: 307 } },
  hard: { meaning: 'A maze of 11 × 11, where the route matters', params: { size: 11, heroHealth: 239 } },
};

import type { Preset } from '@sims/core';
import type { RpgParams } from './params';

export const presets: Readonly<Record<string, Preset<RpgParams>>> = {
  stroll: { meaning: 'Eight hours, against weaker monsters', params: { hours: 8, difficulty: 0.85 } },
  classic: { meaning: 'A day and a night on the road', params: {} },
  deadly: { meaning: 'Stronger monsters, which most parties do not survive', params: { difficulty: 1.25 } },
};

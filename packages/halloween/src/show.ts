import type { Show } from '@sims/core';
import type { HalloweenEvent } from './events';
import type { HalloweenMetrics } from './metrics';
import { isFair } from './par';
import type { HalloweenParams } from './params';
import type { HalloweenView } from './view';
import { HalloweenDialogue } from './words/dialogue';
import { summary } from './words/summary';

export const show: Show<HalloweenParams, HalloweenView, HalloweenEvent, HalloweenMetrics> = {
  title: 'Halloween',
  dialogue: (game, say, options) => new HalloweenDialogue(game, say, options),
  isFair,
  isLost: (game) => game.view().outcome === 'lost',
  summary,
  pace: 80,
};

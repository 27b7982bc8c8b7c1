import type { Show } from '@sims/core';
import type { MazeEvent } from './events';
import type { MazeMetrics } from './metrics';
import type { MazeParams } from './params';
import type { MazeView } from './view';
import { MazeDialogue } from './words/dialogue';
import { summary } from './words/summary';

export const show: Show<MazeParams, MazeView, MazeEvent, MazeMetrics> = {
  title: "The physicists' maze",
  naming: { param: 'heroName', question: "What is your hero's name?" },
  dialogue: (game, say) => new MazeDialogue(game, say),
  summary,
  pace: 400,
};

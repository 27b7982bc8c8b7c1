import { NEXT, type Show } from '@sims/core';
import type { RpgEvent } from '../events';
import type { RpgMetrics } from '../metrics';
import type { RpgParams } from '../params';
import { introduction, summary } from '../words/summary';
import { QuestDialogue } from './dialogue';
import { Tactician } from './tactics';
import type { QuestView } from './view';

export const show: Show<RpgParams, QuestView, RpgEvent, RpgMetrics> = {
  title: 'A quest',
  positionals: ['hours', 'encounterChance'],
  introduction,
  dialogue: (game, say) => new QuestDialogue(game, say),
  hint(game) {
    const view = game.view();
    if (game.done) return { reason: 'The quest is over.' };
    if (!view.turn) return { action: NEXT, reason: 'There is nothing to choose until a battle.' };
    const [{ action, reason }] = new Tactician(view, view.turn).advise();
    return { action, reason: reason() };
  },
  summary,
  pace: 300,
};

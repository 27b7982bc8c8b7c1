import type { Show } from '@sims/core';
import type { LineStyle } from '@sims/core/internal';
import type { RpgEvent } from './events';
import type { RpgMetrics } from './metrics';
import type { AnyParams } from './params';
import type { RpgView } from './view';
import { Highlights } from './words/highlights';
import { introduction, summary } from './words/summary';

export const show: Show<AnyParams, RpgView, RpgEvent<string>, RpgMetrics> = {
  title: 'A party adventure',
  positionals: ['hours', 'encounterChance'],
  introduction,
  style: (event, before) => ({
    ...styleOf(event),
    gap:
      !before ||
      before.type === 'partyRested' ||
      (before.type === 'hourPassed' && event.type === 'battleStarted'),
  }),
  highlights: (run) => new Highlights(run.view(), (event) => run.model.describe(event)),
  summary,
  pace: 500,
};

function styleOf(event: RpgEvent<string>): LineStyle {
  switch (event.type) {
    case 'hourPassed':
      return {};
    case 'battleStarted':
    case 'adventureEnded':
    case 'partyWiped':
      return { ink: 'bold' };
    case 'monsterMet':
    case 'roundStarted':
    case 'partyRested':
      return { indent: 2, ink: 'dim' };
    case 'battleWon':
    case 'coinsDivided':
    case 'potionDrunk':
      return { indent: 2, ink: 'green' };
    case 'attacked':
      return { indent: 4, ink: event.outcome === 'miss' ? 'dim' : undefined };
    case 'statusBegan':
    case 'statusHurt':
    case 'statusHealed':
    case 'statusCostTurn':
      return { indent: 4, ink: 'magenta' };
    case 'statusEnded':
      return { indent: 4, ink: 'dim' };
    case 'died':
      return { indent: 4, ink: event.side === 'party' ? 'red' : 'yellow' };
    default:
      return { indent: 4 };
  }
}

import { printable } from '@sims/core';
import { introduction, rpg, summary, type RpgEvent, type RpgSimulation } from '@sims/rpg-party';
import { stdout } from '@sims/terminal';
import { colors } from '../colors';
import type { Presenter } from '../run/presenter';
import type { Watcher } from '../run/watcher';

export const rpgPresenter: Presenter<RpgSimulation> = {
  model: rpg,
  title: 'A party adventure',
  delay: 500,
  screen: storyScreen,
  summary,
};

function storyScreen(run: RpgSimulation): Watcher {
  stdout.lines([...introduction(run), '']);
  let afterQuietHour = false;
  run.onAny((event) => {
    if (event.type === 'battleStarted' && afterQuietHour) stdout.line();
    afterQuietHour = event.type === 'hourPassed';
    const [indent, paint] = styleOf(event);
    stdout.paragraph(' '.repeat(indent) + printable(rpg.describe(event)), paint);
    if (event.type === 'partyRested') stdout.line();
  });
  return {};
}

function styleOf(event: RpgEvent): [indent: number, paint?: (text: string) => string] {
  switch (event.type) {
    case 'hourPassed':
      return [0];
    case 'battleStarted':
    case 'adventureEnded':
    case 'partyWiped':
      return [0, colors.bold];
    case 'monsterMet':
    case 'roundStarted':
    case 'partyRested':
      return [2, colors.dim];
    case 'battleWon':
    case 'coinsDivided':
    case 'potionDrunk':
      return [2, colors.green];
    case 'died':
      return [4, event.side === 'party' ? colors.red : colors.yellow];
    default:
      return [4];
  }
}

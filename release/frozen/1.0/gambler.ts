import { defineModel, param, randomPolicy, SimsError, type Playable } from '@sims/core';

type Bet = { readonly type: 'won' | 'lost'; readonly stake: number };
type View = { readonly purse: number; readonly goal: number };

function* timid() {
  for (;;) yield 'bet one';
}

function* bold(game: Playable<View>) {
  while (game.view().purse > 0) yield 'bet big';
}

export default defineModel({
  id: 'gambler',
  rulesVersion: 1,
  params: param.group('A gambler', {
    purse: param.integer('Coins at the start', { default: 5, min: 1, max: 1000 }),
    goal: param.integer('Coins at which she stops', { default: 20, min: 1, max: 1000 }),
    luck: param.number('The chance to win a bet', { default: 0.45, min: 0, max: 1 }),
  }),
  metrics: {
    rich: { kind: 'boolean', meaning: 'She reached the goal' },
    bets: { kind: 'number', meaning: 'Bets made' },
  },
  policies: {
    random: { version: 1, play: randomPolicy },
    timid: { version: 1, play: timid },
    best: { version: 1, play: bold },
  },
  describe: ({ type, stake }: Bet) => `She has ${type} ${stake}.`,

  start({ purse, goal, luck }, rng, events) {
    let bets = 0;
    return {
      get done() {
        return purse === 0 || purse >= goal;
      },
      view: (): View => ({ purse, goal }),
      actions: () => ['bet one', 'bet big'],
      metrics: () => ({ rich: purse >= goal, bets }),
      apply(action) {
        if (action !== 'bet one' && action !== 'bet big') throw new SimsError('ILLEGAL_ACTION', 'Bet one, or bet big.');
        const stake = action === 'bet one' ? 1 : Math.min(purse, goal - purse);
        const won = rng.chance(luck);
        purse += won ? stake : -stake;
        bets++;
        if (events.listening) events.emit({ type: won ? 'won' : 'lost', stake });
      },
    };
  },
});

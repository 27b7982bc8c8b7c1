import { fairSeed } from '@sims/core/internal';
import { describe, expect, it } from 'vitest';
import { halloween, solve } from '@sims/halloween';
import { summary } from '@sims/halloween/internal';
import { isRelease } from '../../../scripts/tier.mjs';
import { lay, monster, PERSON, seeds } from './lay';

describe.each([
  ['easy', 0.9, 1, 20],
  ['normal', 0.5, 0.75, 40],
  ['hard', 0.1, 0.35, 60],
])('%s', (preset, low, high, mostActions) => {
  const create = (seed) => halloween.create({ seed, preset });

  it(`is won by careful in ${low} to ${high} of games, and caps the health`, () => {
    const games = seeds(isRelease ? 400 : 60).map((seed) => create(seed).play('careful'));
    const share = games.filter((game) => game.metrics().won).length / games.length;
    expect([share >= low, share <= high, games.every(({ done }) => done)]).toEqual([true, true, true]);
    expect(games[0].params.maxHealth).toBeGreaterThan(0);
  });

  it(`has plans of ${mostActions} actions or fewer, in the median`, () => {
    const lengths = seeds(isRelease ? 40 : 7).map(
      (seed) => solve(create(seed).view(), { budget: 10_000 }).plan.length,
    );
    const sorted = lengths.filter((length) => length > 0).sort((first, second) => first - second);
    expect(sorted[sorted.length >> 1]).toBeLessThanOrEqual(mostActions);
  });
});

it('proves the plan of most easy games shortest', () => {
  const games = isRelease ? 40 : 4;
  const proved = seeds(games).filter(
    (seed) => solve(halloween.create({ seed, preset: 'easy' }).view()).shortest,
  );
  expect(proved.length / games).toBeGreaterThan(0.75);
});

it('deals only games that can be won, and gives up where there are none', () => {
  const { params } = halloween.create({ seed: 0, preset: 'hard' });
  let drawn = 0;
  const games = isRelease ? 20 : 4;
  const dealt = seeds(games).map(() => fairSeed(halloween, params, () => String(drawn++)));
  expect(dealt.filter((seed) => !halloween.create({ seed, params }).play('best').metrics().won)).toEqual([]);
  expect(drawn).toBeGreaterThan(1.1 * games);
  drawn = 0;
  expect(fairSeed(halloween, lay([[monster('Vampire', 200, 20)]]).game.params, () => String(++drawn))).toBe(
    '100',
  );
});

describe('careful', () => {
  const weapons = [{ kind: 'NerdBombs', modifier: 4 }];

  it('takes the gentlest home first, and keeps strong candy for the dangerous one', () => {
    const { game } = lay([[monster('Ghoul', 60, 20)], [monster('Zombie', 20, 1)]], { weapons });
    expect(game.play('careful').history).toEqual(['east', 'attack 1', 'attack 1', 'west', 'attack 2']);
  });

  it('goes back to rest before a blow that would kill', () => {
    const { game } = lay([[PERSON], [monster('Zombie', 30, 12)]], { health: 20 }, { maxHealth: 20 });
    expect(game.play('careful').history.join()).toBe('east,attack 1,west,rest 12,east,attack 1,attack 1');
  });
});

describe('the ending', () => {
  const ending = (homes, ...actions) => {
    const { game, play } = lay(homes);
    play(...actions);
    return summary(game)[2];
  };
  const homes = [[monster('Zombie', 20, 5)]];

  it('compares the turns with par', () => {
    expect(ending(homes, 'attack 1', 'attack 1')).toBe('Par is 2 turns, the fewest possible. You made par!');
    expect(ending(homes, 'rest 3', 'attack 1', 'attack 1')).toMatch(/^Par is 2 turns.* You were 3 over\.$/);
    expect(ending(homes, 'rest 99')).toBe('Par is 2 turns, the fewest possible.');
    expect(ending([[monster('Vampire', 200, 20)]], 'rest 99')).toBe('No plan could have won this game.');
    expect(ending(homes, 'rest 1')).toBeUndefined();
  });

  it('has no par in a large neighbourhood', () => {
    const game = halloween.create({ seed: 1, params: { rows: 6, columns: 6 } }).play('greedy');
    expect([game.done, summary(game).length]).toEqual([true, 2]);
  });
});

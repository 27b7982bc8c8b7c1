import { Rng } from '@sims/core';
import { describe, expect, it } from 'vitest';
import { halloween, solve } from '@sims/halloween';
import { Adviser } from '@sims/halloween/internal';
import { isRelease } from '../../../scripts/tier.mjs';
import { Budget } from '../src/solver/budget';
import { findFirstHaven } from '../src/solver/first-haven';
import { restBound } from '../src/solver/rest-bound';
import { positionOf } from '../src/solver/position';
import { lay, monster, MUMMY, PERSON, seeds } from './lay';
import { canBeWon, fewestTurns } from './oracle';

/** Solves, and plays any plan on the real engine. */
const verdictOf = (game, budget = 500) => playedOut(game, solve(game.view(), { budget }));

function playedOut(game, { verdict, plan, turns }) {
  const before = game.metrics().turns;
  for (const action of plan) game.step(action);
  expect([game.metrics().won, game.metrics().turns - before]).toEqual([verdict === 'winnable', turns]);
  return verdict;
}

/** Outside the release tier, a comparison with an oracle stops after this many games that tell something. */
const ENOUGH = isRelease ? Infinity : 1;

const TABLES = {
  'the default tables': () => ({}),
  maxHealth: (rng) => ({ maxHealth: rng.int(10, 60) }),
  'Persons who give nothing': () => ({ 'monsters.person.attack': { min: 0, max: 0 } }),
  'Persons who differ': (rng) => ({
    'monsters.person.attack': { min: -9, max: 0 },
    maxHealth: rng.pick([null, 40]),
  }),
  'a monster that kisses cannot harm': (rng) => ({
    'monsters.ghoul.factors.hersheyKisses': 0,
    maxHealth: rng.pick([null, 40]),
  }),
  'kisses that run out': () => ({ 'weapons.hersheyKisses.uses': 7 }),
  'two endless weapons': (rng) => ({ 'weapons.sourStraws.uses': null, maxHealth: rng.pick([null, 40]) }),
};

function tinyGame(seed, tables) {
  const rng = new Rng(seed);
  const some = (least, most, make) => Array.from({ length: rng.int(least, most) }, make);
  const hostile = () =>
    monster(rng.pick(['Zombie', 'Vampire', 'Ghoul', 'Werewolf']), rng.int(1, 50), rng.int(0, 25));
  const homes = some(1, 3, () => some(1, 3, () => (rng.chance(0.15) ? PERSON : hostile())));
  const weapons = some(0, 3, () => ({
    kind: rng.pick(['SourStraws', 'ChocolateBars', 'NerdBombs']),
    modifier: rng.int(4, 12) / 4,
  }));
  const params = tables(rng);
  return (health) => lay(homes, { health, weapons }, params).game;
}

describe.each(Object.entries(TABLES))('against an exhaustive search, with %s', (_, tables) => {
  it('is right where one point of health decides', () => {
    let decided = 0;
    for (const seed of seeds(60)) {
      if (decided === ENOUGH) break;
      const gameWith = tinyGame(seed, tables);
      // The most health that loses, and the least that wins, as the solver sees it.
      let [loses, wins] = [0, 256];
      while (wins - loses > 1) {
        const health = (loses + wins) >> 1;
        if (solve(gameWith(health).view(), { budget: 0 }).verdict === 'winnable') wins = health;
        else loses = health;
      }
      if (loses > 0)
        expect([seed, canBeWon(gameWith(loses).view()), verdictOf(gameWith(loses))]).toEqual([
          seed,
          false,
          'unwinnable',
        ]);
      if (wins < 256) expect([seed, verdictOf(gameWith(wins))]).toEqual([seed, 'winnable']);
      if (loses > 0 && wins < 256) decided++;
    }
    expect(decided).toBeGreaterThan(isRelease ? 10 : 0);
  });

  it('is right in the middle of a game', () => {
    for (const seed of seeds(isRelease ? 40 : 4)) {
      const game = tinyGame(seed + 1000, tables)(70).play('random', { maxSteps: seed % 7 });
      const known = canBeWon(game.view());
      expect([seed, verdictOf(game)]).toEqual([seed, known ? 'winnable' : 'unwinnable']);
    }
  });

  it('proves the shortest plan, and on any budget keeps its bound below it', () => {
    let solved = 0;
    for (const seed of seeds(24)) {
      if (solved === ENOUGH) break;
      const game = tinyGame(seed + 2000, tables)(15 + 3 * seed).play('random', { maxSteps: seed % 3 });
      const first = solve(game.view(), { budget: 0 });
      if (first.verdict !== 'winnable' || first.turns > (isRelease ? 30 : 8)) continue;
      const { turns, lowerBound, shortest } = solve(game.view(), { budget: Infinity });

      const fewest = fewestTurns(game);
      expect([seed, turns, lowerBound, shortest]).toEqual([seed, fewest, fewest, true]);
      for (const budget of [0, 10, 100]) {
        const cheap = solve(game.view(), { budget });
        expect([cheap.lowerBound <= fewest, fewest <= cheap.turns]).toEqual([true, true]);
        expect(cheap.shortest).toBe(cheap.lowerBound === cheap.turns);
      }
      verdictOf(game, Infinity);
      solved++;
    }
    expect(solved).toBeGreaterThan(isRelease ? 8 : 0);
  });
});

it('is right from any home, with weapons that are part used', () => {
  const verdicts = (isRelease ? seeds(300) : [16, 17, 18, 19]).map((seed) => {
    const rng = new Rng(seed);
    const homes = seeds(3).map(() => [
      monster(rng.pick(['Zombie', 'Ghoul']), rng.int(20, 90), rng.int(8, 25)),
    ]);
    const weapons = seeds(3).map(() => ({
      kind: rng.pick(['SourStraws', 'NerdBombs']),
      modifier: rng.int(1, 2),
      usesLeft: rng.int(1, 3),
    }));
    const player = { health: rng.int(5, 40), weapons, home: [1, rng.int(1, 3)] };
    const { game } = lay(homes, player, { maxHealth: rng.pick([null, 40]) });
    expect(game.view().player).toMatchObject({ home: { row: 1, column: player.home[1] } });
    expect(game.view().player.slots.slice(1, 4)).toEqual(weapons);
    const known = canBeWon(game.view());
    expect([seed, verdictOf(game)]).toEqual([seed, known ? 'winnable' : 'unwinnable']);
    return known;
  });
  expect(new Set(verdicts).size).toBe(2);
});

it.each([
  [{ home: [2, 1] }, /scenario.player.home must be from \[1, 1\] to \[1, 1\]/],
  [{ weapons: [{ kind: 'NerdBombs', usesLeft: 0 }] }, /usesLeft must be/],
])('refuses the player %j', (player, message) => {
  expect(() => lay([[PERSON]], player)).toThrow(message);
});

it.each([
  [1, 0.554],
  [2, 0.861],
  [3, 0.974],
])('finds the known share of winnable games at %i homes a side', (side, known) => {
  const games = isRelease ? 4000 : 150;
  // A first haven is the whole verdict under the default tables, and costs far less than a plan.
  const winnable = seeds(games).filter((seed) => {
    const view = halloween.create({ seed, params: { rows: side, columns: side } }).view();
    const hasFirstHaven = ({ hostiles, toll }, home) =>
      (hostiles > 0 || toll < 0) && findFirstHaven(positionOf(view), home, new Budget(1e6));
    const found = view.hostiles === 0 || view.homes.some(hasFirstHaven);
    if (seed < (isRelease ? 30 : 1)) expect(solve(view).verdict).toBe(found ? 'winnable' : 'unwinnable');
    return found;
  });
  expect(Math.abs(winnable.length / games - known)).toBeLessThan(
    3.5 * Math.sqrt((known * (1 - known)) / games),
  );
});

it('makes plans that win in under 490 turns on average, and within 10% of the bound', () => {
  const solved = seeds(isRelease ? 150 : 10)
    .map((seed) => halloween.create({ seed }))
    .map((game) => ({ ...solve(game.view(), { budget: 0 }), game }))
    .filter((one) => playedOut(one.game, one) === 'winnable');
  const total = (of) => solved.reduce((sum, one) => sum + of(one), 0);
  expect(total(({ game }) => game.metrics().turns) / solved.length).toBeLessThan(490);
  expect(solved.filter(({ turns, lowerBound }) => lowerBound > turns)).toEqual([]);
  expect(total(({ turns }) => turns) / total(({ lowerBound }) => lowerBound)).toBeLessThan(1.1);
});

it('keeps the rest bound below the shortest plan, where one haven leads to a better', () => {
  let telling = 0;
  for (const seed of seeds(60)) {
    if (telling === ENOUGH) break;
    const rng = new Rng(seed);
    const hostile = () => monster(rng.pick(['Zombie', 'Ghoul']), rng.int(5, 30), rng.int(0, 9));
    const homes = rng
      .shuffled([1, 3, 6])
      .map((count) => seeds(count).map(() => (rng.chance(0.3) ? PERSON : hostile())));
    const weapons = [{ kind: rng.pick(['SourStraws', 'NerdBombs']), modifier: rng.int(1, 2) }];
    const { game } = lay(homes, { health: rng.int(5, 25), weapons });
    if (solve(game.view(), { budget: 0 }).verdict !== 'winnable') continue;
    const [bound, fewest] = [restBound(positionOf(game.view())), fewestTurns(game)];
    expect([seed, bound <= fewest]).toEqual([seed, true]);
    if (bound > fewest / 2) telling++;
  }
  expect(telling).toBeGreaterThan(isRelease ? 10 : 0);
});

it.each([
  { maxHealth: 125 },
  { 'monsters.mummy': MUMMY },
  { 'monsters.mummy': { ...MUMMY, factors: { hersheyKisses: 0 }, weight: 0.3 } },
])('makes plans that win with %j', (params) => {
  const verdicts = seeds(isRelease ? 20 : 2).map((seed) => verdictOf(halloween.create({ seed, params })));
  expect(verdicts.filter((verdict) => verdict === 'winnable').length).toBeGreaterThan(isRelease ? 12 : 0);
});

it.each([-1, NaN, '5'])('refuses the budget %j', (budget) => {
  expect(() => solve(lay([[PERSON]]).game.view(), { budget })).toThrow(/A budget is a number/);
});

it.runIf(isRelease)('solves the largest neighbourhood', () => {
  expect(verdictOf(halloween.create({ seed: 1, params: { rows: 100, columns: 100 } }))).toBe('winnable');
});

it('is exact however long the fight, and splits a rest that is too long for one action', () => {
  const duel = (health) => lay([[monster('Zombie', 500_000, 3)]], { health }).game;
  expect([verdictOf(duel(149_997)), verdictOf(duel(149_998))]).toEqual(['unwinnable', 'winnable']);
  expect(solve(lay([[PERSON], [monster('Zombie', 30, 1e6)]]).game.view()).plan.slice(0, 3)).toEqual([
    'rest 1000000',
    'rest 999901',
    'east',
  ]);
});

it('says unknown when its budget runs out, and the same every time', () => {
  const view = halloween
    .create({
      seed: 1,
      params: { 'monsters.person.attack': { min: 0, max: 0 }, 'player.health': { min: 900, max: 900 } },
    })
    .view();
  expect(solve(view)).toEqual({ verdict: 'unknown', plan: [], turns: 0, lowerBound: 0, shortest: false });
  const other = halloween.create({ seed: 2 }).view();
  expect(solve(structuredClone(other))).toEqual(solve(other));
});

it.each([{}, { maxHealth: 150 }])('gives hints that win, after a stray move too, with %j', (params) => {
  const game = halloween.create({ seed: 7, params });
  const adviser = new Adviser(game);
  for (let step = 0; step < 2000 && !game.done; step++) {
    const { action, reason } = adviser.hint();
    expect(reason).toMatch(/^[A-Z].*\.$/);
    game.step(step === 20 ? game.actions()[0] : action);
  }
  expect(game.metrics().won).toBe(true);
});

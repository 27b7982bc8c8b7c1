import { randomPolicy, Rng } from '@sims/core';
import { expect, it } from 'vitest';
import { maze, odds } from '@sims/rpsls-maze';
import { isRelease } from '../../../scripts/tier.mjs';
import { WorkLimit } from '../src/solver/work-limit';
import { EXAMPLE, lay, seeds } from './lay';
import { chanceOfWinning } from './oracle';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
const winRate = (games) => mean(games.map((game) => Number(game.metrics().won)));
const expectNear = (rate, known, count) =>
  expect(Math.abs(rate - known)).toBeLessThan(3.5 * Math.sqrt((known * (1 - known)) / count));

it.each([
  [0, 0.4604792442],
  [1, 0.4604792442],
  [2, 0.4887547262],
  [3, 0.4887547262],
  [4, 0.4887547262],
])('gives the known chance with %i detours', (detours, known) => {
  expect(odds(maze.create({ seed: 1, params: EXAMPLE }).view(), { detours }).winChance).toBeCloseTo(known, 9);
});

it('gives 0.691 over random mazes, and more with two detours in about one of seven', () => {
  const chances = seeds(isRelease ? 3000 : 100).map((seed) =>
    [0, 2].map((detours) => odds(maze.create({ seed }).view(), { detours }).winChance),
  );
  // The error of a mean falls with the root of the count.
  const leeway = Math.sqrt(3000 / chances.length);
  expect(Math.abs(mean(chances.map(([none]) => none)) - 0.691)).toBeLessThan(0.006 * leeway);
  expect(Math.abs(mean(chances.map(([none, two]) => Number(two > none + 1e-12))) - 1 / 7)).toBeLessThan(
    0.03 * leeway,
  );
});

it('agrees with a plain search from any position, under other parameters too', () => {
  let [inDuel, helpedByDetours] = [0, 0];
  for (const seed of seeds(isRelease ? 450 : 60)) {
    const rng = new Rng(seed);
    const params = {
      size: rng.pick([3, 5, 5, 7]),
      heroHealth: rng.int(30, 260),
      roundDamage: rng.pick([35, 50, 70]),
      'physicists.pauli': { health: rng.int(1, 60), chances: { rock: 0, paper: 5, lizard: 25 } },
      'physicists.newton.chances': { rock: 0, paper: 90, scissors: 10, lizard: 0, spock: 0 },
    };
    const view = maze
      .create({ seed, params })
      .play(randomPolicy, { maxSteps: rng.int(0, 14) })
      .view();
    if (view.outcome !== 'playing') continue;
    const detours = rng.int(0, params.size === 7 ? 2 : 3);
    const { winChance } = odds(view, { detours });
    expect([seed, winChance]).toEqual([seed, expect.closeTo(chanceOfWinning(view, detours), 12)]);
    inDuel += Number(view.duel !== null);
    helpedByDetours += Number(winChance > odds(view, { detours: 0 }).winChance + 1e-9);
  }
  expect(Math.min(inDuel, helpedByDetours)).toBeGreaterThan(isRelease ? 30 : 3);
});

it('gives each move the chance of the position that it leads to', () => {
  for (const seed of seeds(isRelease ? 30 : 4)) {
    const game = maze.create({ seed, params: { heroHealth: 400 } });
    for (const turns = game.follow(randomPolicy, { maxSteps: 25 }); !turns.next().done;) {
      const { winChance, actions, best } = odds(game.view());
      expect(Object.keys(actions)).toEqual(game.actions());
      if (!game.done) expect(actions[best]).toBeCloseTo(winChance, 11);
      for (const move of game.view().duel ? [] : game.actions()) {
        expect(
          odds(
            maze
              .load(game.save())
              .play(() => [move])
              .view(),
          ).winChance,
        ).toBeCloseTo(actions[move], 12);
      }
    }
  }
});

it('gives each gesture the chance of what may follow it', () => {
  const { game, play } = lay('rock', {
    heroHealth: 50,
    'physicists.dirac': { health: 50, chances: { rock: 60, paper: 40, scissors: 0, lizard: 0, spock: 0 } },
  });
  play('down');
  // Paper never loses, so a hero who lives through this round wins.
  expect(odds(game.view()).actions).toEqual({
    rock: expect.closeTo(0.6),
    paper: 1,
    scissors: expect.closeTo(0.4),
    lizard: expect.closeTo(0.4),
    spock: expect.closeTo(0.6),
  });
});

it('stays exact in duels of thousands of rounds', () => {
  const params = {
    size: 3,
    layout: ['FFF', 'FXF', 'FFF'],
    roundDamage: 1,
    heroHealth: 3000,
    'physicists.feynman.health': 1500,
  };
  // Both sides need 3,000 rounds of an even game.
  expect(odds(maze.create({ seed: 1, params }).view(), { detours: 0 }).winChance).toBeCloseTo(0.5, 9);
});

it.runIf(isRelease)('refuses what would take too long, with what to lower', () => {
  const view = maze.create({ seed: 1, params: { size: 15 } }).view();
  expect(() => odds(view, { detours: 12 })).toThrow(
    expect.objectContaining({ code: 'TOO_MUCH_WORK', message: expect.stringContaining('Lower detours') }),
  );
});

it('stops work at its limit, with advice', () => {
  const limit = new WorkLimit();
  limit.restart('Lower size.');
  limit.spend(150_000_000);
  expect(() => limit.spend(1)).toThrow(/too long. Lower size/);
});

it('refuses fewer detours than none', () => {
  expect(() => odds(maze.create({ seed: 1 }).view(), { detours: -1 })).toThrow(/whole number/);
});

it.each([
  ['random', 0.1799],
  ['greedy', 0.5642],
])('the %s policy wins %d of mazes', (policy, known) => {
  const games = seeds(isRelease ? 20_000 : 600).map((seed) => maze.create({ seed }).play(policy));
  expectNear(winRate(games), known, games.length);
});

it.each([{}, EXAMPLE])('the best policy wins as often as its odds say, with %j', (params) => {
  const games = seeds(isRelease ? 4000 : 80).map((seed) => maze.create({ seed, params }));
  const promised = mean(games.map((game) => odds(game.view()).winChance));
  expectNear(winRate(games.map((game) => game.play('best', { maxSteps: 1000 }))), promised, games.length);
  expect(games.every((game) => game.done)).toBe(true);
});

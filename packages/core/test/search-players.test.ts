import { describe, expect, it } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';
import { defineModel, param, searchPolicy } from '../src';
import { freeCells, marked, moverOf, noughts, winnerOf } from './noughts';

const known = new Map();

/** Who wins under best play. */
function resultOf(board) {
  if (!known.has(board)) known.set(board, winnerOf(board) ?? resultOf(marked(board, bestCells(board)[0])));
  return known.get(board);
}

function bestCells(board) {
  const worths = freeCells(board).map((cell) =>
    noughts.score({ winner: resultOf(marked(board, cell)) }, moverOf(board)),
  );
  return freeCells(board).filter((_, index) => worths[index] === Math.max(...worths));
}

function* perfect(game, rng) {
  for (;;) yield rng.pick(bestCells(game.view().board));
}

function choiceAfter(cells, seed, iterations) {
  const game = noughts.create({ seed });
  for (const cell of cells) game.step(cell);
  const [choice] = game.follow(searchPolicy({ score: noughts.score, iterations }));
  return choice;
}

/** A place is `[mover, choices]`, a list of equally likely places after `'dice'`, or each player's points. */
function treeGame(players, tree) {
  return defineModel({
    id: 'tree',
    rulesVersion: 1,
    players,
    params: param.group('A tree', {}),
    metrics: Object.fromEntries(players.map((player) => [player, { kind: 'number', meaning: 'Points' }])),
    describe: () => '',
    score: (points, player) => points[player],
    start(_, rng) {
      let place = tree;
      return {
        get done() {
          return !Array.isArray(place);
        },
        mover: () => place[0],
        view: () => place,
        actions: () => Object.keys(place[1]),
        metrics: () => place,
        apply(action) {
          place = place[1][action];
          if (place[0] === 'dice') place = rng.pick(place[1]);
        },
      };
    },
  });
}

const SEEDS = [1, 2, 3, 4, 5];
const openingsOf = (model, policy = 'search') =>
  new Set(SEEDS.map((seed) => model.create({ seed }).play(policy, { maxSteps: 1 }).history[0]));

describe('search with players', () => {
  it.each([
    ['x', 'o'],
    ['o', 'x'],
  ])('never loses noughts and crosses as %s to a perfect player', { timeout: 120_000 }, (own, other) => {
    for (let seed = 0; seed < (isRelease ? 200 : 4); seed++) {
      const game = noughts.create({ seed }).play({ [own]: 'search', [other]: perfect });
      expect(game.metrics().winner, `seed ${seed}`).toBe('nobody');
    }
  });

  it('finds a safe answer to each opening with half the trials', () => {
    for (let seed = 0; seed < (isRelease ? 60 : 10); seed++) {
      const opening = String(seed % 2);
      expect(bestCells(marked('.........', opening))).toContain(choiceAfter(opening, seed, 500));
    }
  });

  it('takes a win at once, though others are as sure', () => {
    // x has 0 and 4, and o has 1 and 2. 8 wins now, and 3 and 6 two moves later.
    expect(SEEDS.map((seed) => choiceAfter('0142', seed, 300))).toEqual(SEEDS.map(() => '8'));
  });

  it('blocks, even when the game is lost', () => {
    expect(resultOf('xo..x....')).toBe('x');
    expect(SEEDS.map((seed) => choiceAfter('014', seed, 1000))).toEqual(SEEDS.map(() => '8'));
  });

  it('shuns a proven loss, where most trials would win', () => {
    const blunders = Array.from({ length: 30 }, (_, index) => [`blunder ${index}`, { a: 1, b: 0 }]);
    const trap = ['b', { ...Object.fromEntries(blunders), answer: { a: 0, b: 1 } }];
    const model = treeGame(['a', 'b'], ['a', { trap, draw: { a: 0.5, b: 0.5 } }]);
    expect(openingsOf(model, searchPolicy({ score: model.score, iterations: 50 }))).toEqual(
      new Set(['draw']),
    );
  });

  it('takes no lucky roll for a proof', () => {
    const rolls = [{ a: 1, b: 0 }, ...Array(3).fill({ a: 0, b: 1 })];
    const model = treeGame(['a', 'b'], ['a', { gamble: ['dice', rolls], draw: { a: 0.5, b: 0.5 } }]);
    expect(openingsOf(model)).toEqual(new Set(['draw']));
  });

  it('expects each of three to seek their own score, on their own scale', () => {
    const trust = ['b', { share: { a: 5, b: 300, c: 0 }, spite: { a: 0, b: 200, c: 0 } }];
    const hope = ['c', { give: { a: 9, b: 0, c: -2 }, keep: { a: 1, b: 0, c: -1 } }];
    const model = treeGame(['a', 'b', 'c'], ['a', { trust, hope, settle: { a: 3, b: 0, c: 0 } }]);
    expect(openingsOf(model)).toEqual(new Set(['trust']));
  });

  it('looks past what passed for a win, for a greater prize', () => {
    const dig = ['a', { stop: { a: 0, b: 0 }, on: ['a', { stop: { a: 0, b: 0 }, on: { a: 9, b: 0 } }] }];
    const model = treeGame(
      ['a', 'b'],
      ['a', { in: ['a', { take: { a: 1, b: 0 }, dig }], out: { a: 1, b: 0 } }],
    );
    for (const seed of SEEDS) expect(model.create({ seed }).play('search').metrics().a).toBe(9);
  });

  it("plays a trial out with a rollout on each side, which sees that side's view", () => {
    const sides = new Set();
    function* rollout(game) {
      for (;;) {
        sides.add(`${game.player} ${moverOf(game.view().board)}`);
        yield game.actions()[0];
      }
    }
    noughts
      .create({ seed: 1 })
      .play(searchPolicy({ score: noughts.score, iterations: 5, rollout }), { maxSteps: 1 });
    expect(sides).toEqual(new Set(['x x', 'o o']));
  });
});

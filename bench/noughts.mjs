// Noughts and crosses, for Sims and for boardgame.io. The bot moves second, against random moves.
import { defineModel, param, SimsError } from '@sims/core';

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number));
const CELLS = [...Array(9).keys()];

const freeCells = (cells) => CELLS.filter((cell) => cells[cell] === null);

/** The player who has a line, `draw`, or nothing yet. */
function resultOf(cells) {
  const line = LINES.find(([a, b, c]) => cells[a] !== null && cells[a] === cells[b] && cells[a] === cells[c]);
  if (line) return cells[line[0]];
  return cells.includes(null) ? undefined : 'draw';
}

const POINTS = { 0: 0, draw: 0.5, 1: 1 };
const known = new Map();

/** The points that the bot can expect under best play, with `player` to move. */
function worthOf(cells, player) {
  const key = cells.join();
  if (!known.has(key)) {
    const next = (cell) => worthOf(cells.with(cell, player), player === '0' ? '1' : '0');
    const worths = resultOf(cells) ? [POINTS[resultOf(cells)]] : freeCells(cells).map(next);
    known.set(
      key,
      player === '1' ? Math.max(...worths) : worths.reduce((sum, worth) => sum + worth) / worths.length,
    );
  }
  return known.get(key);
}

/** A model for one player: the other is a part of its rules. */
class Noughts {
  cells = new Array(9).fill(null);

  constructor(rng) {
    this.rng = rng;
    this.reply();
  }

  get done() {
    return this.result !== undefined;
  }

  view() {
    return [...this.cells];
  }

  actions() {
    return freeCells(this.cells).map(String);
  }

  apply(action) {
    if (this.cells[action] !== null) throw new SimsError('ILLEGAL_ACTION', 'That is no free cell.');
    this.mark(action, '1');
    if (!this.done) this.reply();
  }

  metrics() {
    return { points: POINTS[this.result] ?? 0 };
  }

  reply() {
    this.mark(this.rng.pick(freeCells(this.cells)), '0');
  }

  mark(cell, player) {
    this.cells[cell] = player;
    this.result = resultOf(this.cells);
  }
}

const model = defineModel({
  id: 'noughts',
  rulesVersion: 1,
  params: param.group('Noughts and crosses', {}),
  metrics: { points: { kind: 'number', meaning: '1 for a win, and a half for a draw' } },
  describe: () => '',
  fork: 'copy',
  hidesNothing: true,
  start: (_, rng) => new Noughts(rng),
});

/** To boardgame.io the bot is player 0, since it is the next to move. */
const ENDINGS = { 1: { winner: '0' }, 0: { winner: '1' }, draw: { draw: true } };
const shared = {
  turn: { minMoves: 1, maxMoves: 1 },
  ai: { enumerate: ({ cells }) => freeCells(cells).map((cell) => ({ move: 'mark', args: [cell] })) },
};

/** The same game, from a position in which the bot is to move. Its dice are not those of the real game. */
const withChance = (cells, seed) => ({
  ...shared,
  seed,
  setup: () => ({ cells: [...cells] }),
  moves: {
    mark({ G, random }, cell) {
      G.cells[cell] = '1';
      const free = freeCells(G.cells);
      if (!resultOf(G.cells)) G.cells[free[random.Die(free.length) - 1]] = '0';
    },
  },
  endIf: ({ G }) => ENDINGS[resultOf(G.cells)],
});

/** With a second player in place of the dice, whom the bot then expects to play well. */
const withOpponent = (cells) => ({
  ...shared,
  setup: () => ({ cells: [...cells] }),
  moves: {
    mark({ G, playerID }, cell) {
      G.cells[cell] = playerID === '0' ? '1' : '0';
    },
  },
  endIf: ({ G }) => ENDINGS[resultOf(G.cells)],
});

export const noughts = {
  model,
  best: worthOf(new Array(9).fill(null), '0'),
  worthOf: (cells) => worthOf(cells, '1'),
  worthAfter: (cells, action) => worthOf(cells.with(Number(action), '1'), '0'),
  peers: { 'MCTSBot, with dice': [withChance, 1], 'MCTSBot, with an opponent': [withOpponent, 2] },
};

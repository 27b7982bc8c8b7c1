// Noughts and crosses, for Sims and for boardgame.io. The bot moves second, against random moves.
import { defineModel, param, SimsError } from '@sims/core';

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number));
const CELLS = [...Array(9).keys()];

export const freeCells = (cells) => CELLS.filter((cell) => cells[cell] === null);

/** The player who has a line, `draw`, or nothing yet. */
export function resultOf(cells) {
  const line = LINES.find(([a, b, c]) => cells[a] !== null && cells[a] === cells[b] && cells[a] === cells[c]);
  return line ? cells[line[0]] : cells.includes(null) ? undefined : 'draw';
}

export const POINTS = { 0: 0, draw: 0.5, 1: 1 };

/** A model has one player, so the other is a part of its rules. */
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

export const forSims = defineModel({
  id: 'noughts',
  rulesVersion: 1,
  params: param.group('Noughts and crosses', {}),
  metrics: { points: { kind: 'number', meaning: '1 for a win, and a half for a draw' } },
  describe: () => '',
  fork: 'copy',
  start: (_, rng) => new Noughts(rng),
});

export const forBoardgameIo = {
  setup: () => ({ cells: new Array(9).fill(null) }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }, cell) {
      G.cells[cell] = playerID;
    },
  },
  endIf({ G }) {
    const result = resultOf(G.cells);
    return result && (result === 'draw' ? { draw: true } : { winner: result });
  },
  ai: { enumerate: ({ cells }) => freeCells(cells).map((cell) => ({ move: 'mark', args: [cell] })) },
};

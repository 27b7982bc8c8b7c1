import { defineModel, param, SimsError } from '../src';

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) => [...line].map(Number));
const EMPTY = '.';

/** `x`, `o`, `nobody` for a draw, or nothing yet. A board is nine characters. */
export function winnerOf(board) {
  const line = LINES.find(
    ([a, b, c]) => board[a] !== EMPTY && board[a] === board[b] && board[a] === board[c],
  );
  if (line) return board[line[0]];
  return board.includes(EMPTY) ? undefined : 'nobody';
}

export const freeCells = (board) => [...board].flatMap((mark, cell) => (mark === EMPTY ? String(cell) : []));
export const moverOf = (board) => (freeCells(board).length % 2 === 1 ? 'x' : 'o');
export const marked = (board, cell) => board.slice(0, cell) + moverOf(board) + board.slice(Number(cell) + 1);

class Noughts {
  board = EMPTY.repeat(9);
  turn = 'x';
  free = freeCells(this.board);
  winner;

  get done() {
    return this.winner !== undefined;
  }

  mover() {
    return this.turn;
  }

  view() {
    return { board: this.board };
  }

  actions() {
    return [...this.free];
  }

  metrics() {
    return { winner: this.winner ?? 'nobody' };
  }

  apply(cell) {
    if (!this.free.includes(cell)) throw new SimsError('ILLEGAL_ACTION', 'That is no free cell.');
    this.board = this.board.slice(0, cell) + this.turn + this.board.slice(Number(cell) + 1);
    this.free = this.free.filter((other) => other !== cell);
    this.turn = this.turn === 'x' ? 'o' : 'x';
    this.winner = winnerOf(this.board);
  }
}

export const noughtsDefinition = {
  id: 'noughts',
  rulesVersion: 1,
  players: ['x', 'o'],
  params: param.group('Noughts and crosses', {}),
  metrics: { winner: { kind: 'text', meaning: 'x, o or nobody' } },
  describe: () => '',
  fork: 'copy',
  undoable: true,
  start: () => new Noughts(),
  score: ({ winner }, player) => (winner === 'nobody' ? 0.5 : Number(winner === player)),
};

export const noughts = defineModel(noughtsDefinition);

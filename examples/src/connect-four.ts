// Connect Four. Red and yellow take turns to drop a disc into a column, and four in a line win.
import { defineModel, param, SimsError, type EventSink, type Scene } from '@sims/core';

const PLAYERS = ['red', 'yellow'] as const;
const COLUMNS = [0, 1, 2, 3, 4, 5, 6];
const ROWS = [0, 1, 2, 3, 4, 5];
const LINE = 4;
const DIRECTIONS = [
  { dx: 1, dy: 0 },
  { dx: 0, dy: 1 },
  { dx: 1, dy: 1 },
  { dx: 1, dy: -1 },
];
const LOOKS = {
  red: { mark: 'X', shape: 'circle', color: '#d6302b' },
  yellow: { mark: 'O', shape: 'diamond', color: '#e6a700' },
  empty: { mark: '.', shape: 'circle', color: 'white' },
} as const;

type Player = (typeof PLAYERS)[number];
/** The discs of each column, from the bottom up. */
type Board = readonly (readonly Player[])[];
type Dropped = { readonly type: 'dropped'; readonly player: Player; readonly column: string };

class ConnectFour {
  private readonly board: Player[][] = COLUMNS.map(() => []);
  private discs = 0;
  private winner: Player | 'nobody' = 'nobody';

  constructor(private readonly events: EventSink<Dropped>) {}

  get done(): boolean {
    return this.winner !== 'nobody' || this.discs === COLUMNS.length * ROWS.length;
  }

  mover(): Player {
    return this.discs % 2 === 0 ? 'red' : 'yellow';
  }

  /** Nothing is hidden, so both players have the same view. */
  view(): Board {
    return this.board.map((column) => [...column]);
  }

  actions(): string[] {
    return COLUMNS.filter((x) => this.board[x]!.length < ROWS.length).map((x) => String(x + 1));
  }

  metrics(): { winner: string; discs: number } {
    return { winner: this.winner, discs: this.discs };
  }

  apply(column: string): void {
    const x = Number(column) - 1;
    const discs = this.board[x];
    if (!discs) throw new SimsError('ILLEGAL_ACTION', `The columns go from 1 to ${COLUMNS.length}.`);
    if (discs.length === ROWS.length) throw new SimsError('ILLEGAL_ACTION', `Column ${column} is full.`);

    const player = this.mover();
    const y = discs.length;
    discs.push(player);
    this.discs++;
    const lengths = DIRECTIONS.map(({ dx, dy }) => this.run(x, y, dx, dy) + 1 + this.run(x, y, -dx, -dy));
    if (lengths.some((length) => length >= LINE)) this.winner = player;
    this.events.emit({ type: 'dropped', player, column });
  }

  /** How many discs of the same colour follow the one at `x`, `y` in a direction. */
  private run(x: number, y: number, dx: number, dy: number): number {
    const isSame = this.board[x + dx]?.[y + dy] === this.board[x]![y];
    return isSame ? 1 + this.run(x + dx, y + dy, dx, dy) : 0;
  }
}

function scene(board: Board): Scene {
  const cells = COLUMNS.flatMap((x) => ROWS.map((y) => ({ x, y, label: board[x]![y] ?? 'empty' })));
  const layers = Object.entries(LOOKS).map(([label, { shape, color }]) => {
    const own = cells.filter((cell) => cell.label === label);
    return { label, shape, color, size: 2, x: own.map(({ x }) => x), y: own.map(({ y }) => y) };
  });
  const size = { width: COLUMNS.length, height: ROWS.length };
  const areas = [{ label: 'board', color: '#9dbcf0', rectangles: [{ x: 0, y: 0, ...size }] }];
  return { title: 'Connect Four', ...size, axes: false, layers, areas };
}

export default defineModel({
  id: 'connect-four',
  rulesVersion: 1,
  players: PLAYERS,
  params: param.group('Drop discs, and get four in a line', {}),
  metrics: {
    winner: { kind: 'text', meaning: 'Red, yellow or nobody' },
    discs: { kind: 'number', meaning: 'Discs dropped' },
  },
  describe: ({ player, column }: Dropped) => `A ${player} disc drops into column ${column}.`,
  start: (_params, _rng, events) => new ConnectFour(events),
  score: ({ winner }, player) => (winner === 'nobody' ? 0.5 : Number(winner === player)),
  fork: 'copy',
  undoable: true,
  learning: {
    actions: () => COLUMNS.map((x) => String(x + 1)),
    observe: (board) =>
      PLAYERS.flatMap((player) => board.flatMap((column) => ROWS.map((y) => Number(column[y] === player)))),
  },

  show: {
    title: 'Connect Four',
    introduction: () => ['Red is X, and yellow is O. Drop a disc into a column. Four in a line win.'],
    text(board, { paint }) {
      const markOf = (player?: Player): string =>
        player ? paint(LOOKS[player].mark, player) : LOOKS.empty.mark;
      const rows = ROWS.toReversed().map((y) => board.map((column) => markOf(column[y])).join(' '));
      return [...rows, COLUMNS.map((x) => x + 1).join(' ')];
    },
    scene,
    summary: (game) => (game.done ? [`The winner is ${game.metrics().winner}.`] : []),
  },
});

import { formatNumber } from '@sims/core/internal';
import { LOOKS, THINGS, WALLS } from '../looks';
import type { Thing, ZombieView } from '../view';

/** The room that `textMap` has, and its colours. */
export interface TextMapOptions {
  /** The most characters across, frame and legend included. Default 80. */
  readonly columns?: number;
  /** The most lines, frame included. Default 24. */
  readonly rows?: number;
  /** Colours a mark. `both` is a human and a zombie in one character. */
  readonly paint?: (mark: string, thing: Thing | 'both') => string;
}

const FRAME = 2;
const LEGEND_WIDTH = 24;
const BOTH = '!';

type Shown = Thing | 'both' | 'walls';

/** The map as lines of text, north at the top, shrunk to fit. Agents hide the items under them, and both hide walls. */
export function textMap(view: ZombieView, options: TextMapOptions = {}): string[] {
  const { columns = 80, rows = 24, paint = (mark: string): string => mark } = options;
  const hasLegend = columns >= 2 * LEGEND_WIDTH;
  const room = columns - FRAME - (hasLegend ? LEGEND_WIDTH : 0);
  // A character is about twice as tall as it is wide.
  const scale = Math.min(1, room / (2 * view.width), (rows - FRAME) / view.height);
  const across = Math.max(1, Math.round(2 * view.width * scale));
  const down = Math.max(1, Math.round(view.height * scale));

  const grid = Array.from({ length: down }, () => new Array<Shown | undefined>(across).fill(undefined));
  for (const { x, y, width, height } of view.walls) {
    const rows = grid.slice(
      down - Math.ceil(((y + height) * down) / view.height),
      down - Math.floor((y * down) / view.height),
    );
    for (const row of rows)
      row.fill(
        'walls',
        Math.floor((x * across) / view.width),
        Math.ceil(((x + width) * across) / view.width),
      );
  }
  for (const thing of THINGS.toReversed()) {
    const { count, x, y } = view[thing];
    for (let index = 0; index < count; index++) {
      const row = grid[down - 1 - Math.floor((y[index]! * down) / view.height)]!;
      const column = Math.floor((x[index]! * across) / view.width);
      const meetsZombie = thing === 'humans' && (row[column] === 'zombies' || row[column] === 'both');
      row[column] = meetsZombie ? 'both' : thing;
    }
  }

  const mark = (thing: Shown): string => {
    if (thing === 'walls') return WALLS.mark;
    return paint(thing === 'both' ? BOTH : LOOKS[thing].mark, thing);
  };
  const edge = '─'.repeat(across);
  const map = [
    `┌${edge}┐`,
    ...grid.map((row) => `│${row.map((thing) => (thing ? mark(thing) : ' ')).join('')}│`),
    `└${edge}┘`,
  ];
  if (!hasLegend) return map;

  const legend = [
    `Timestep ${view.timestep}`,
    ...THINGS.map((thing) => `${mark(thing)} ${formatNumber(view[thing].count)} ${LOOKS[thing].label}`),
    `${mark('both')} human and zombie`,
    ...(view.walls.length > 0 ? [`${WALLS.mark} ${WALLS.label}`] : []),
  ].slice(0, rows);
  return Array.from({ length: Math.max(map.length, legend.length) }, (_, line) =>
    `${map[line] ?? ' '.repeat(across + FRAME)} ${legend[line] ?? ''}`.trimEnd(),
  );
}

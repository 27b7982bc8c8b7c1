import { countOf, listOf, param, quote, type ParamProblem, type ParamsOf } from '@sims/core';
import { startsOf } from './address';
import { DEFAULT_NAME } from './entities/hero';
import { CENTRE } from './entities/maze';
import { PHYSICIST_CLASSES } from './entities/physicists';
import { GESTURES } from './gestures';

const HEALTH = { min: 1, max: 1_000_000 };
const LARGEST = 15;
const KINDS = Object.keys(PHYSICIST_CLASSES);
const LETTERS = KINDS.map((name) => name.charAt(0).toUpperCase());

const physicist = param.group('A physicist', {
  health: param.integer('Its health', HEALTH),
  chances: param.table(
    'Its gestures',
    param.number('How often it throws this', { min: 0, max: 100, percent: true }),
    {
      names: GESTURES,
      check(chances) {
        const total = Object.values(chances).reduce((sum, chance) => sum + chance, 0);
        return Math.abs(total - 100) < 1e-9
          ? undefined
          : { problem: `must add up to 100, not ${Number(total.toFixed(9))}.` };
      },
    },
  ),
});

const fields = {
  size: param.integer('Cells a side; odd', {
    default: 7,
    min: 3,
    max: LARGEST,
    check: (size) =>
      size % 2 === 1 ? undefined : { problem: `must be odd, so that the maze has a centre, not ${size}.` },
  }),
  heroName: param.text("The hero's name", { default: DEFAULT_NAME, maxLength: 200 }),
  heroHealth: param.integer("The hero's health at the start", { ...HEALTH, default: 200 }),
  roundDamage: param.integer('Health that the loser of a round loses', { ...HEALTH, default: 50 }),
  physicists: param.table('The six physicists', physicist, {
    names: KINDS,
    default: Object.fromEntries(
      Object.entries(PHYSICIST_CLASSES).map(([name, { traits }]) => [name, traits]),
    ),
  }),
  layout: param.nullable(
    param.list('A hand-laid maze, as rows of letters', param.text('A row', { maxLength: 100 }), {
      maxLength: LARGEST,
    }),
  ),
  start: param.nullable(
    param.list('The row and column where the hero starts', param.integer('A row or column'), {
      minLength: 2,
      maxLength: 2,
    }),
  ),
};

export type MazeParams = ParamsOf<typeof fields>;

export const params = param.group("A physicists' maze", fields, {
  check: (values) => checkLayout(values) ?? checkStart(values),
});

/** A row may be written in lower case, or with spaces as the game shows it. */
export function lettersOf(row: string): string[] {
  return Array.from(row.replace(/\s/g, '').toUpperCase());
}

function checkLayout({ layout, size }: MazeParams): ParamProblem | undefined {
  if (!layout) return undefined;
  if (layout.length !== size)
    return {
      at: 'layout',
      problem: `has ${countOf(layout.length, 'row')}, but size is ${size}. Make them agree.`,
    };
  const middle = (size - 1) / 2;
  for (const [row, letters] of layout.map(lettersOf).entries()) {
    const fault = (problem: string): ParamProblem => ({
      at: `layout.${row}`,
      problem: `(row ${row + 1}) ${problem}`,
    });
    if (letters.length !== size)
      return fault(`has ${countOf(letters.length, 'letter')}, but every row needs ${size}.`);
    for (const [column, letter] of letters.entries()) {
      const found = `has ${quote(letter)} in column ${column + 1}`;
      if (row === middle && column === middle) {
        if (letter !== CENTRE) return fault(`${found}, but the centre must be X.`);
      } else if (letter === CENTRE) return fault(`${found}, but X belongs only at the centre.`);
      else if (!LETTERS.includes(letter)) return fault(`${found}. A physicist is ${listOf(LETTERS, 'or')}.`);
    }
  }
  return undefined;
}

function checkStart({ start, size }: MazeParams): ParamProblem | undefined {
  if (!start || startsOf(size).some(({ row, column }) => row === start[0] && column === start[1]))
    return undefined;
  const rule = `One number must be 0 or ${size + 1}, and the other from 1 to ${size} but not ${(size + 1) / 2}.`;
  return { at: 'start', problem: `[${start.join(', ')}] is no starting cell. ${rule}` };
}

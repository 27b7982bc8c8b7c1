import { countOf, listOf, param, quote, type FieldsOf, type Param, type ParamProblem } from '@sims/core';
import { startsOf } from './address';
import { DEFAULT_NAME } from './entities/hero';
import { CENTRE } from './entities/maze';
import { GESTURES } from './gestures';
import { createPhysicist, type MazeKinds } from './kinds';

export interface PhysicistRow {
  readonly health: number;
  /** Percentages, by gesture. */
  readonly chances: Readonly<Record<string, number>>;
  readonly letter?: string | undefined;
  readonly greeting?: string | undefined;
}

export type MazeParams = Readonly<{
  size: number;
  heroName: string;
  heroHealth: number;
  roundDamage: number;
  physicists: Readonly<Record<string, PhysicistRow>>;
  layout: readonly string[] | null;
  start: readonly number[] | null;
}>;

const HEALTH = { min: 1, max: 1_000_000 };
const LARGEST = 15;
/** The solver keeps a bit for each. */
const MOST_KINDS = 30;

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
  letter: param.optional(
    param.text('What stands for it in the maze, if not its first letter', { maxLength: 1 }),
  ),
  greeting: param.optional(param.text('What it says when a duel begins', { maxLength: 300 })),
});

export function paramsFor(kinds: MazeKinds): Param<MazeParams> {
  const fields: FieldsOf<MazeParams> = {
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
    physicists: param.table('The kinds of physicist', physicist, { default: kinds.physicists.rows }),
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
  return param.group("A physicists' maze", fields, {
    check(values) {
      const letters = Object.entries(values.physicists).map(
        ([key, row]) => createPhysicist(kinds, key, row).original.letter,
      );
      return checkLetters(values, letters) ?? checkLayout(values, letters) ?? checkStart(values);
    },
  });
}

/** A row may be written in lower case, or with spaces as the game shows it. */
export function lettersOf(row: string): string[] {
  return Array.from(row.replace(/\s/g, '').toUpperCase());
}

function checkLetters({ physicists }: MazeParams, letters: readonly string[]): ParamProblem | undefined {
  const keys = Object.keys(physicists);
  if (keys.length > MOST_KINDS)
    return { at: 'physicists', problem: `has ${keys.length} kinds, and the limit is ${MOST_KINDS}.` };
  for (const [index, letter] of letters.entries()) {
    const [key, first] = [keys[index]!, keys[letters.indexOf(letter)]!];
    const fault = (problem: string): ParamProblem => ({ at: `physicists.${key}.letter`, problem });
    const cure = 'Give it another letter, in its row or its class.';
    if ((physicists[key]!.letter?.toUpperCase() ?? letter) !== letter)
      return fault(`cannot be set: its class makes it ${quote(letter)}.`);
    if (letter.length !== 1 || !/[\p{Lu}\p{Lo}]/u.test(letter))
      return fault(`must be one capital letter, not ${quote(letter)}.`);
    if (letter === CENTRE) return fault(`is X, which marks the centre. ${cure}`);
    if (first !== key) return fault(`is ${letter}, as that of ${first} is. ${cure}`);
  }
  return undefined;
}

function checkLayout({ layout, size }: MazeParams, known: readonly string[]): ParamProblem | undefined {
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
      else if (!known.includes(letter)) return fault(`${found}. A physicist is ${listOf(known, 'or')}.`);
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

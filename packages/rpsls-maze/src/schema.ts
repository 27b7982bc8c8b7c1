import { param, type Param } from '@sims/core';
import type { FieldsOf } from '@sims/core/internal';
import { checkLayout, checkLetters, checkStart } from './check-params';
import { DEFAULT_ROUND_DAMAGE } from './entities/duel';
import { DEFAULT_HEALTH, DEFAULT_NAME } from './entities/hero';
import { GESTURES } from './gestures';
import { createPhysicist, type MazeKinds } from './kinds';
import type { MazeParams } from './params';

const HEALTH = { min: 1, max: 1_000_000 };
const LARGEST = 15;
/** Percentages with decimals may miss 100 by this much. */
const ROUNDING = 1e-9;

const physicist = param.group('A physicist', {
  health: param.integer('Its health', HEALTH),
  chances: param.table(
    'Its gestures',
    param.number('How often it throws this', { min: 0, max: 100, percent: true }),
    {
      names: GESTURES,
      check(chances) {
        const total = Object.values(chances).reduce((sum, chance) => sum + chance, 0);
        return Math.abs(total - 100) < ROUNDING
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
    heroHealth: param.integer("The hero's health at the start", { ...HEALTH, default: DEFAULT_HEALTH }),
    roundDamage: param.integer('Health that the loser of a round loses', {
      ...HEALTH,
      default: DEFAULT_ROUND_DAMAGE,
    }),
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

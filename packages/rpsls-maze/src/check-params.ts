import { countOf, listOf, quote, type ParamProblem } from '@sims/core/internal';
import { startsOf } from './address';
import { CENTRE, lettersOf } from './entities/maze';
import type { MazeParams } from './params';

/** The solver keeps a bit for each. */
const MOST_KINDS = 30;

export function checkLetters(
  { physicists }: MazeParams,
  letters: readonly string[],
): ParamProblem | undefined {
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

export function checkLayout(
  { layout, size }: MazeParams,
  known: readonly string[],
): ParamProblem | undefined {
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

export function checkStart({ start, size }: MazeParams): ParamProblem | undefined {
  if (!start || startsOf(size).some(({ row, column }) => row === start[0] && column === start[1]))
    return undefined;
  const rule = `One number must be 0 or ${size + 1}, and the other from 1 to ${size} but not ${(size + 1) / 2}.`;
  return { at: 'start', problem: `[${start.join(', ')}] is no starting cell. ${rule}` };
}

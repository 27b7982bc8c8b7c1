import { quote, valueOfText } from '@sims/core/internal';
import { badRow, type Sheet, type SheetRow } from './sheet';

const UNOBSERVED = /^(|na|n\/a|nan|null|none|#n\/a|-)$/i;
const DECIMAL = /^[+\u2212-]?\d*([.,])\d+(e[+-]?\d+)?$/i;
/** `1.250` or `1,250`, whose mark may stand between thousands. */
const MAYBE_THOUSANDS = /^[+\u2212-]?[1-9]\d{0,2}[.,]\d{3}$/;
const BOOLEAN_SPEC = { kind: 'boolean', meaning: '' } as const;

/** Reads a file's cells. `1.250` is a decimal only if the rest of the file shows that a point is its decimal mark. */
export function numberReader(
  header: SheetRow,
  rows: readonly SheetRow[],
  separator: string,
): Sheet['numberIn'] {
  const cells = rows.flatMap((row) => row.cells);
  const marks = new Set(cells.filter((cell) => !MAYBE_THOUSANDS.test(cell)).map(markOf));
  // A file with commas between its cells comes from where the decimal mark is a point.
  if (separator === ',' && !marks.has(',')) marks.add('.');
  const isAmbiguous = (cell: string): boolean =>
    MAYBE_THOUSANDS.test(cell) && (!marks.has(markOf(cell)) || (marks.has('.') && marks.has(',')));

  return (row, column) => {
    const cell = row.cells[column] ?? '';
    if (UNOBSERVED.test(cell)) return undefined;
    const subject = `${header.cells[column]!} is ${quote(cell)}`;
    if (isAmbiguous(cell)) {
      const whole = cell.replace(/[.,]/, '');
      throw badRow(
        row,
        `${subject}, which is ambiguous. If it means ${whole}, save the column without thousands separators. If it is a decimal, give it a fourth place, as in ${cell}0, and use one decimal mark throughout.`,
      );
    }
    const number = valueOfText(cell.replace('\u2212', '-').replace(',', '.'));
    const value = typeof number === 'string' ? valueOfText(cell, BOOLEAN_SPEC) : number;
    if (typeof value !== 'string') return Number(value);
    const advice = /\d[,.'’\s]\d{3}/.test(cell) ? ' Write numbers without thousands separators.' : '';
    throw badRow(row, `${subject}, which is no number.${advice}`);
  };
}

function markOf(cell: string): string | undefined {
  return DECIMAL.exec(cell)?.[1];
}

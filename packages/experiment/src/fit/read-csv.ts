import { SimsError } from '@sims/core';
import { messageOf, quote, valueOfText } from '@sims/core/internal';
import { readText } from '@sims/files/documents';
import { parse } from 'csv-parse/sync';

const MOST_MEGABYTES = 16;
/** A table of one column fits them all, and is then taken to have no commas but decimal ones. */
const SEPARATORS = ['\t', ',', ';'];
const UNOBSERVED = /^(|na|n\/a|nan|null|none|#n\/a|-)$/i;
const SURELY_DECIMAL_COMMA = /^[+-]?(\d*,(\d{1,2}|\d{4,})|0?,\d+|\d{4,},\d+)(e[+-]?\d+)?$/i;
const SURELY_DECIMAL_POINT = /\.(\d{1,2}|\d{4,})$/;
const LIKE_THOUSANDS_POINT = /^[+-]?[1-9]\d{0,2}\.\d{3}$/;
const BOOLEAN_SPEC = { kind: 'boolean', meaning: '' } as const;

export interface SheetRow {
  /** For a message: the file and the line. */
  readonly place: string;
  readonly cells: readonly string[];
}

export interface Sheet {
  readonly header: SheetRow;
  readonly rows: readonly SheetRow[];
  /** Nothing for a cell that was not observed. Throws `INVALID_FILE`. */
  readonly numberIn: (row: SheetRow, column: number) => number | undefined;
}

export const badRow = ({ place }: Pick<SheetRow, 'place'>, problem: string): SimsError =>
  new SimsError('INVALID_FILE', `${place}: ${problem}`);

/** A table as a spreadsheet saves it. Its header is the first row with the most names that `isKnown`, by whichever separator. */
export function readCsv(path: string, isKnown: (name: string) => boolean): Sheet {
  const text = readText(path, MOST_MEGABYTES);
  const readings = SEPARATORS.map((separator) => {
    const rows = rowsOf(path, text, separator);
    const scores = rows.map(({ cells }) => cells.filter(isKnown).length);
    const score = scores.reduce((most, one) => Math.max(most, one), 0);
    // With no name that is known, the row above the first of numbers is at least the one to complain of.
    const numbers = rows.findIndex(({ cells }) => /^[\d\s.,+-]+$/.test(cells.join('')));
    const at = score > 0 ? scores.indexOf(score) : Math.max(0, numbers - 1);
    return {
      separator,
      score,
      width: rows[at]?.cells.length ?? 0,
      header: rows[at],
      rows: rows.slice(at + 1),
    };
  });
  const { separator, header, rows } = readings.reduce((best, one) =>
    (one.score - best.score || one.width - best.width) > 0 ? one : best,
  );
  if (!header) throw badRow({ place: path }, 'The file is empty.');
  const cells = rows.flatMap((row) => row.cells);
  const has = (pattern: RegExp): boolean => cells.some((cell) => pattern.test(cell));
  // `1,250` alone could be either, unless another cell or the semicolons show what a comma is.
  const hasDecimalCommas = has(SURELY_DECIMAL_COMMA) || (separator === ';' && !has(SURELY_DECIMAL_POINT));
  const mayHaveThousandsPoints = has(/,/) || separator === ';';
  const isAmbiguous = (cell: string): boolean =>
    hasDecimalCommas ? mayHaveThousandsPoints && LIKE_THOUSANDS_POINT.test(cell) : cell.includes(',');

  const numberIn = (row: SheetRow, column: number): number | undefined => {
    const cell = row.cells[column] ?? '';
    if (UNOBSERVED.test(cell)) return undefined;
    const isDoubtful = isAmbiguous(cell);
    const value = [
      valueOfText(cell.replace('\u2212', '-').replace(',', '.')),
      valueOfText(cell, BOOLEAN_SPEC),
    ].find((one) => typeof one !== 'string');
    if (!isDoubtful && value !== undefined) return Number(value);
    const advice = /\d[,.'’\s]\d{3}/.test(cell)
      ? ' Write numbers without thousands separators, and all with the same decimal mark.'
      : '';
    throw badRow(
      row,
      `${header.cells[column]!} is ${quote(cell)}, which is ${isDoubtful ? 'ambiguous' : 'no number'}.${advice}`,
    );
  };
  return { header, rows, numberIn };
}

function rowsOf(path: string, text: string, delimiter: string): SheetRow[] {
  const rows: SheetRow[] = [];
  try {
    parse(text, {
      delimiter,
      relax_column_count: true,
      relax_quotes: true,
      // With its space, so that a spreadsheet's #DIV/0! does not hide a row.
      comment: '# ',
      comment_no_infix: true,
      on_record(record: string[], { lines }) {
        const cells = record.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
        if (cells.some(Boolean)) rows.push({ place: `${path}, line ${lines}`, cells });
        return null;
      },
    });
  } catch (error) {
    throw badRow({ place: path }, `This is not valid CSV: ${messageOf(error)}.`);
  }
  return rows;
}

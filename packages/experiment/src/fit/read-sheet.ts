// A table as a spreadsheet, R, pandas or NumPy saves it.
import { countOf, messageOf } from '@sims/core/internal';
import { readText } from '@sims/files/documents';
import { parse } from 'csv-parse/sync';
import { greatest } from 'd3-array';
import { numberReader } from './read-numbers';
import { badRow, type Sheet, type SheetRow } from './sheet';

const MOST_MEGABYTES = 16;
/** A table of one column fits them all, and is then taken to have no commas but decimal ones. */
const SEPARATORS = ['\t', ',', ';', ' '];
/** Not a spreadsheet's `#DIV/0!` or `#N/A`, which must not hide a row. */
const COMMENT = /^\s*"?#(?![A-Z/0]+[!?]|N\/A)/;
/** Numbers and dates. */
const FIGURES = /^[\s.,;:/+-]*\d[\d\s.,;:/e+-]*$/i;
/** What a first column without a name is called. */
const ROW_NAMES = 'row names';

interface Line extends SheetRow {
  readonly number: number;
  readonly isQuoted: boolean;
}

/** A file, split by one separator. */
interface Reading {
  readonly separator: string;
  readonly header: Line;
  readonly rows: readonly Line[];
  /** How many names of the header are known. */
  readonly known: number;
}

/** Its header is the row with the most names that `isKnown`, by whichever separator. Throws `INVALID_FILE`. */
export function readSheet(path: string, isKnown: (name: string) => boolean): Sheet {
  const lines = readText(path, MOST_MEGABYTES).split(/\r\n?|\n/);
  const readings: Reading[] = [];
  const errors: unknown[] = [];
  for (const separator of SEPARATORS) {
    try {
      const reading = readingOf(path, lines, separator, isKnown);
      if (reading) readings.push(reading);
    } catch (error) {
      // Quotes may make sense under one separator only.
      errors.push(error);
    }
  }
  const best = greatest(
    readings,
    (first, second) => first.known - second.known || widthOf(first) - widthOf(second),
  );
  if (errors.length > 0 && !best?.known)
    throw badRow({ place: path }, `This is not valid CSV: ${messageOf(errors[0])}.`);
  if (!best) throw badRow({ place: path }, 'The file is empty.');

  const header = fullHeaderOf(best);
  const { rows, separator } = best;
  for (const row of rows) requireFit(row, header.cells.length, separator);
  return { header, rows, numberIn: numberReader(header, rows, separator) };
}

/** Any text falls into words, so spaces count as giving more than one column, but fewer than two. */
function widthOf({ header, separator }: Reading): number {
  return separator === ' ' ? Math.min(header.cells.length, 1.5) : header.cells.length;
}

/** Nothing if the file has no rows, or its lines do not fall into columns by spaces. */
function readingOf(
  path: string,
  lines: readonly string[],
  separator: string,
  isKnown: (name: string) => boolean,
): Reading | undefined {
  const uncommented = lines.map((line) => (COMMENT.test(line) ? '' : line));
  const rows = split(path, uncommented, separator);
  const knownIn = ({ cells }: Line): number => cells.filter(isKnown).length;
  const firstData = rows.findIndex(({ cells }) => FIGURES.test(cells.join(' ')));
  const comment = rows[0] && commentAbove(path, lines, rows[0], separator);
  const hasColumns = (row: Line, index: number): boolean =>
    separator !== ' ' || [0, 1].includes((rows[index + 1] ?? row).cells.length - row.cells.length);
  const candidates = [...rows.filter(hasColumns), ...(comment ? [comment] : [])];
  const named = greatest(
    candidates,
    (first, second) => knownIn(first) - knownIn(second) || sizeOf(first) - sizeOf(second),
  );
  // With no name that is known, the row above the first of numbers is at least the one to complain of.
  const above = firstData === 0 ? comment : rows[firstData - 1];
  const header = named && knownIn(named) > 0 ? named : (above ?? rows[0]);
  if (!header || (separator === ' ' && !candidates.includes(header))) return undefined;
  const below = rows.filter(({ number }) => number > header.number);
  return { separator, header, rows: below, known: knownIn(header) };
}

function sizeOf({ cells }: Line): number {
  return cells.filter(Boolean).length;
}

/** NumPy writes the header as the last comment, and its names need not be separated as the numbers are. */
function commentAbove(
  path: string,
  lines: readonly string[],
  row: Line,
  separator: string,
): Line | undefined {
  if (!row.cells.some((cell) => FIGURES.test(cell))) return undefined;
  const index = lines.findLastIndex(
    (line, at) => at < row.number && COMMENT.test(line) && /\p{L}/u.test(line),
  );
  if (index < 0) return undefined;
  const alone = [...new Array<string>(index).fill(''), lines[index]!.replace(/^\s*#+/, '')];
  const headers = [separator, ...SEPARATORS].flatMap((tried) => split(path, alone, tried));
  return headers.find(({ cells }) => cells.length === row.cells.length);
}

/** Without the empty rows. */
function split(path: string, lines: readonly string[], separator: string): Line[] {
  const isSpaced = separator === ' ';
  const text = lines.map((line) => (isSpaced ? line.trim().replace(/\s+/g, ' ') : line)).join('\n');
  const rows: Line[] = [];
  parse(text, {
    delimiter: separator,
    relax_column_count: true,
    relax_quotes: true,
    on_record(record: string[], { lines: number }) {
      const cells = record.map((cell) => cell.trim().replace(/^"(.*)"$/, '$1'));
      const isQuoted = lines[number - 1]?.startsWith('"') ?? false;
      if (cells.some(Boolean)) rows.push({ place: `${path}, line ${number}`, number, cells, isQuoted });
      return null;
    },
  });
  return rows;
}

/** With a name for every column. R and pandas give none to that of the row names, and R may give it no cell. */
function fullHeaderOf({ header, rows, separator }: Reading): SheetRow {
  const startsWithName = ({ cells, isQuoted }: Line, index: number): boolean => {
    const [first = ''] = cells;
    const isRowNumber = separator !== ',' && Number(first) === index + 1;
    const hasOneMore = cells.length === header.cells.length + 1 && cells.at(-1) !== '';
    return hasOneMore && (isQuoted || isRowNumber || Number.isNaN(Number(first)));
  };
  const names = rows.length > 0 && rows.every(startsWithName) ? ['', ...header.cells] : header.cells;
  const unnamed = (column: number): string => (column === 0 ? ROW_NAMES : `column ${column + 1}`);
  return { place: header.place, cells: names.map((name, column) => name || unnamed(column)) };
}

function requireFit(row: SheetRow, columns: number, separator: string): void {
  if (row.cells.slice(columns).some(Boolean)) throw badRow(row, 'It has a value in a column without a name.');
  if (separator === ' ' && row.cells.length < columns)
    throw badRow(
      row,
      `It has ${countOf(row.cells.length, 'value')} for ${columns} columns, and spaces do not show which is missing. Write NA there.`,
    );
}

// From a column of times to the model's steps.
import type { SimsError } from '@sims/core';
import { countOf, invalidArgument, quote, valueOfText } from '@sims/core/internal';
import { least, min } from 'd3-array';
import type { DateTime } from 'luxon';
import type { FitStudy } from '../study/fit-types';
import { readDates } from './read-dates';
import { badRow, type Sheet, type SheetRow } from './sheet';

/** The longest first. Months differ in length, so they are counted apart from days. */
const UNITS = [
  { name: 'year', base: 'month', size: 12 },
  { name: 'month', base: 'month', size: 1 },
  { name: 'week', base: 'day', size: 7 },
  { name: 'day', base: 'day', size: 1 },
] as const;
const MILLISECONDS_A_DAY = 86_400_000;
const LIKE_A_DATE = /^[12]\d{7}$|\d[/-]\d|\d\.\s?\d+\.\s?\d|\p{L}{3}.*\d|W\d/u;
const YEARS = { least: 1000, most: 2999 };
/** Numbers under these names are never years. */
const COUNTERS = ['step', 'timestep', 'day', 'week', 'month'];
/** Of a step. A twelfth of a year is written with a few digits only. */
const ROUNDING = 0.02;

type Unit = (typeof UNITS)[number];
type TimeOptions = Pick<FitStudy, 'start' | 'step'>;

/** The length of a step. Without a unit, it is in the column's own. */
interface Length {
  readonly count: number;
  readonly unit?: Unit | undefined;
}

export interface Steps {
  /** Of each row. Those before the start are negative. */
  readonly steps: readonly number[];
  /** In words: the time of step 0, and the length of a step. */
  readonly start: string;
  readonly step: string;
}

/** Throws `INVALID_FILE`, or `INVALID_ARGUMENT` for an option. */
export function readSteps(sheet: Sheet, column: number, options: TimeOptions): Steps {
  const { header, rows } = sheet;
  const empty = rows.find(({ cells }) => !cells[column]);
  if (empty) throw badRow(empty, `It has no ${header.cells[column]!}.`);
  const hasDates = LIKE_A_DATE.test(rows[0]!.cells[column]!);
  return hasDates ? stepsOfDates(sheet, column, options) : stepsOfNumbers(sheet, column, options);
}

function stepsOfNumbers({ header, rows, numberIn }: Sheet, column: number, options: TimeOptions): Steps {
  const heading = header.cells[column]!;
  const name = heading.toLowerCase();
  const times = rows.map((row) => numberIn(row, column) ?? NaN);
  const mayBeYears =
    !COUNTERS.includes(name) && times.every((time) => time >= YEARS.least && time <= YEARS.most);
  const areYears = mayBeYears && /year|^yr$|^date$/.test(name);
  const first = min(times)!;
  if (options.start === undefined && !areYears && (mayBeYears || name === 'date'))
    throw badRow(
      rows[0]!,
      `${heading} begins at ${first}, which may be a step or a date. Give --start ${first} to count from there, or --start 0.`,
    );

  const usualStart = areYears ? first : 0;
  const start = options.start === undefined ? usualStart : valueOfText(String(options.start));
  if (typeof start !== 'number')
    throw invalidArgument(`${heading} has numbers, so --start must be one too, not ${quote(options.start)}.`);
  const unit = UNITS.find((one) => one.name === (areYears ? 'year' : name));
  const length = options.step === undefined ? 1 : lengthIn(unit, lengthOf(options.step), heading);

  const steps = rows.map((row, index) => {
    const time = times[index]!;
    const exact = (time - start) / length;
    const allowed = Number.isInteger(time) && Number.isInteger(length) ? 0 : ROUNDING;
    const isWhole = Math.abs(exact - Math.round(exact)) <= (options.step === undefined ? 0 : allowed);
    if (!isWhole) throw betweenSteps(row, column, heading);
    if (exact < 0 && options.start === undefined)
      throw badRow(
        row,
        `${heading} is ${time}, which is before step 0. Give the time of step 0 with --start.`,
      );
    return Math.round(exact);
  });
  return { steps, start: String(start), step: lengthText({ count: length, unit }) };
}

function stepsOfDates({ header, rows }: Sheet, column: number, options: TimeOptions): Steps {
  const heading = header.cells[column]!;
  const cells = rows.map(({ place, cells }) => ({ place, text: cells[column]! }));
  if (options.start !== undefined) cells.push({ place: '--start', text: String(options.start) });
  const dates = readDates(cells);
  const start = options.start === undefined ? least(dates, (date) => date.toMillis())! : dates.pop()!;

  const stepsIn = ({ base, size }: Unit, count = 1): number[] =>
    dates.map((date) => timeBetween(start, date, base) / (size * count));
  const { count, unit } =
    options.step === undefined
      ? { count: 1, unit: UNITS.find((one) => stepsIn(one).every(Number.isInteger)) }
      : lengthOf(options.step);
  if (!unit) throw invalidArgument(`${heading} has dates, so --step needs a unit, as in 1d, 2w, 1m or 1y.`);
  const steps = stepsIn(unit, count);
  const between = rows.find((_, index) => !Number.isInteger(steps[index]));
  if (between) throw betweenSteps(between, column, heading);
  return { steps, start: start.toISODate(), step: lengthText({ count, unit }) };
}

/** NaN for months, unless both dates have the same place in theirs. */
function timeBetween(from: DateTime<true>, to: DateTime<true>, base: Unit['base']): number {
  if (base === 'day') return (to.toMillis() - from.toMillis()) / MILLISECONDS_A_DAY;
  const areAlike = from.day === to.day || [from, to].every((date) => date.day === date.daysInMonth);
  return areAlike ? 12 * (to.year - from.year) + to.month - from.month : NaN;
}

/** `0.25`, `1/12`, `7d` or `2 weeks`. */
function lengthOf(given: string | number): Length {
  const [, above, below = '1', word = ''] =
    /^([\d.]+(?:e-?\d+)?)(?:\/(\d+))?\s*([a-z]*)$/.exec(String(given)) ?? [];
  const count = Number(above) / Number(below);
  const unit = UNITS.find(({ name }) => [name[0], name, `${name}s`].includes(word));
  if (count > 0 && Number.isFinite(count) && (unit ?? word === '')) return { count, unit };
  throw invalidArgument(`--step takes a length like 0.25, 1/12, 7d, 2w, 1m or 1y, not ${quote(given)}.`);
}

function lengthIn(own: Unit | undefined, { count, unit }: Length, heading: string): number {
  if (!unit) return count;
  if (own?.base === unit.base) return (count * unit.size) / own.size;
  throw invalidArgument(
    `Nothing tells how many ${unit.name}s one ${heading} is. Give --step as a plain number.`,
  );
}

function lengthText({ count, unit }: Length): string {
  const rounded = Number(count.toPrecision(6));
  if (!unit) return String(rounded);
  return Number.isInteger(rounded) ? countOf(rounded, unit.name) : `${rounded} ${unit.name}s`;
}

function betweenSteps(row: SheetRow, column: number, heading: string): SimsError {
  return badRow(
    row,
    `${heading} is ${quote(row.cells[column])}, which is no whole number of steps. Give the length of a step with --step, and the time of step 0 with --start.`,
  );
}

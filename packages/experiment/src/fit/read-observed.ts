// Which columns of a table are the time and the data, and what of the model each stands for.
import type { SimsError } from '@sims/core';
import { countOf, invalidArgument, listOf, matchName, nearestName, quote } from '@sims/core/internal';
import { sort } from 'd3-array';
import type { Probes } from '../plan/plan';
import type { DataReading, FitStudy, Observed } from '../study/fit-types';
import { readSheet } from './read-sheet';
import { readSteps } from './read-steps';
import { badRow, sheetOfRecords, type Sheet, type SheetRow } from './sheet';

const TIME_NAMES = ['step', 't', 'time', 'timestep', 'day', 'week', 'month', 'year', 'date'];

/** What a column can be named after. */
export interface ModelNames {
  readonly metrics: readonly string[];
  /** The columns of the model's own series. */
  readonly series: readonly string[];
  /** The model's own word for a step. */
  readonly stepName?: string | undefined;
  /** Those of the metrics that the study works out. */
  readonly derived: Probes['derived'];
}

export interface Data {
  /** A `metric` here may be any expression. */
  readonly observed: readonly Observed[];
  /** Where runs are looked at, in order. A row counts though its cells are empty. Final values have none. */
  readonly steps: readonly number[];
  readonly reading: DataReading;
}

type DataOptions = Pick<FitStudy, 'observed' | 'columns' | 'time' | 'start' | 'step'>;

interface FittedColumn {
  readonly metric: string;
  readonly column: number;
}

interface TimedRow {
  readonly row: SheetRow;
  readonly step: number;
}

/** Throws `INVALID_FILE`, with the line at fault. */
export function readObserved(options: DataOptions, names: ModelNames): Data {
  const sheet = sheetOf(options, names);
  const { header, rows } = sheet;
  const named = Object.entries(options.columns ?? {}).map(([expression, heading]) => ({
    metric: metricNamed(expression, names) ?? expression,
    column: columnNamed(heading, header),
  }));
  const time =
    options.time === undefined ? timeColumn(sheet, named, names) : columnNamed(options.time, header);
  const fitted = [...named, ...columnsLikeMetrics(header, time, named, names)];
  requireFitted(header, fitted, time, names);
  if (rows.length === 0) throw nothingBelow(header);
  if (time === undefined) return finalValues(sheet, fitted, options);

  const { steps: rowSteps, ...clock } = readSteps(sheet, time, options);
  const timed = timedRows(sheet, rowSteps, time);
  const steps = timed.map(({ step }) => step);
  const early = rows.length - timed.length;
  const passedOver = early > 0 ? [`${countOf(early, 'row')} before the start`] : [];
  const columns = fitted.map(({ metric, column }) => {
    const hasNoFirst = steps[0] === 0 && isChange(metric, names);
    if (hasNoFirst) passedOver.push(`${header.cells[column]!} at step 0, before any change`);
    const read = timed.slice(hasNoFirst ? 1 : 0);
    const found = valuesIn(sheet, read, column);
    const gaps = read.length - found.values.length;
    if (gaps > 0 && gaps < read.length)
      passedOver.push(`${countOf(gaps, 'gap')} in ${header.cells[column]!}`);
    return { metric, column, ...found };
  });
  const used = withValues(columns, header);
  return {
    observed: used.map(({ metric, steps, values }) => ({ metric, steps, values })),
    steps: withLeadIn(steps),
    reading: {
      time: { column: header.cells[time]!, ...clock, first: steps[0]!, last: steps.at(-1)! },
      fitted: headingsOf(used, header),
      passedOver: [...spareColumns(sheet, used, time), ...passedOver],
    },
  };
}

function finalValues(sheet: Sheet, fitted: readonly FittedColumn[], { start, step }: DataOptions): Data {
  const { header, rows } = sheet;
  if (rows.length > 1)
    throw badRow(
      header,
      `More than one row needs a column of times, such as step, day or date. It has ${listOf(header.cells.map(quote))}: name one with --time.`,
    );
  if ((start ?? step) !== undefined)
    throw invalidArgument('--start and --step need a column of times. Name it with --time.');

  const columns = fitted.map((one) => ({
    ...one,
    ...valuesIn(sheet, [{ row: rows[0]!, step: 0 }], one.column),
  }));
  const used = withValues(columns, header);
  return {
    observed: used.map(({ metric, values }) => ({ metric, values })),
    steps: [],
    reading: { fitted: headingsOf(used, header), passedOver: spareColumns(sheet, used) },
  };
}

function valuesIn(
  sheet: Sheet,
  rows: readonly TimedRow[],
  column: number,
): { steps: number[]; values: number[] } {
  const cells = rows
    .map(({ row, step }) => ({ step, value: sheet.numberIn(row, column) }))
    .filter(({ value }) => value !== undefined);
  return { steps: cells.map(({ step }) => step), values: cells.map(({ value }) => value!) };
}

function withValues<Column extends Observed>(columns: readonly Column[], header: SheetRow): Column[] {
  const used = columns.filter(({ values }) => values.length > 0);
  if (used.length === 0) throw nothingBelow(header);
  return used;
}

function nothingBelow(header: SheetRow): SimsError {
  return badRow(header, 'No metric has a value below this header.');
}

function headingsOf(used: readonly FittedColumn[], header: SheetRow): DataReading['fitted'] {
  return used.map(({ metric, column }) => ({ metric, column: header.cells[column]! }));
}

/** Not those that are empty, as a spreadsheet leaves them. */
function spareColumns({ header, rows }: Sheet, used: readonly FittedColumn[], time?: number): string[] {
  const taken = [time, ...used.map(({ column }) => column)];
  return header.cells.filter(
    (_, column) => !taken.includes(column) && rows.some(({ cells }) => cells[column]),
  );
}

function isChange(metric: string, { derived }: ModelNames): boolean {
  const expression = derived.find(([name]) => name === metric)?.[1] ?? metric;
  return /\bchange\s*\(/.test(expression);
}

/** If daily counts begin at step 10, the first is still one day's change, and not that of ten. */
function withLeadIn(steps: readonly number[]): readonly number[] {
  const [first = 0, second = Infinity] = steps;
  const before = first - (second - first);
  return before > 0 ? [before, ...steps] : steps;
}

function sheetOf({ observed, columns = {}, time }: DataOptions, names: ModelNames): Sheet {
  if (typeof observed !== 'string') return sheetOfRecords(observed);
  const given = [...Object.values(columns), ...(time === undefined ? [] : [time])];
  const known = [...names.metrics, ...names.series, ...TIME_NAMES, names.stepName ?? 'step', ...given];
  return readSheet(observed, (cell) => cell !== '' && matchName(cell, known) !== undefined);
}

/** A metric comes before a column of the series, and the very spelling before any other. */
function metricNamed(text: string, { metrics, series }: ModelNames): string | undefined {
  const name =
    [...metrics, ...series].find((one) => one === text) ?? matchName(text, [...metrics, ...series]);
  return name === undefined || metrics.includes(name) ? name : `series.${name}`;
}

function columnNamed(heading: string, header: SheetRow): number {
  const { cells } = header;
  const alike = cells.includes(heading)
    ? cells.filter((cell) => cell === heading)
    : cells.filter((cell) => matchName(cell, [heading]));
  if (alike.length === 1) return cells.indexOf(alike[0]!);
  if (alike.length > 1) throw badRow(header, `There are two columns ${heading}.`);
  throw badRow(header, `There is no column ${quote(heading)}. It has ${listOf(cells.map(quote))}.`);
}

function timeColumn(
  { header, rows }: Sheet,
  named: readonly FittedColumn[],
  names: ModelNames,
): number | undefined {
  const { cells } = header;
  const columnsCalled = (words: readonly string[]): number[] =>
    [...cells.keys()].filter(
      (column) => matchName(cells[column]!, words) && !named.some((one) => one.column === column),
    );
  const usual = columnsCalled(TIME_NAMES);
  let found = usual.length > 0 ? usual : columnsCalled([names.stepName ?? 'step']);
  // A model may have a metric with such a name. Beside `step`, or in a single row, the column is that metric.
  if (rows.length === 1 || columnsCalled(['step']).length > 0)
    found = found.filter(
      (column) => matchName(cells[column]!, ['step']) ?? !matchName(cells[column]!, names.metrics),
    );
  if (found.length <= 1) return found[0];
  const choices = listOf(
    found.map((column) => cells[column]!),
    'or',
  );
  throw badRow(header, `The time could be ${choices}. Name its column with --time.`);
}

function columnsLikeMetrics(
  { cells }: SheetRow,
  time: number | undefined,
  named: readonly FittedColumn[],
  names: ModelNames,
): FittedColumn[] {
  return cells.flatMap((cell, column) => {
    const metric = metricNamed(cell, names);
    const isTaken = column === time || named.some((one) => one.column === column || one.metric === metric);
    // Another column of times tells nothing of the model.
    const isTime = matchName(cell, TIME_NAMES) !== undefined && metric?.startsWith('series.');
    return metric === undefined || isTaken || isTime ? [] : { metric, column };
  });
}

function requireFitted(
  header: SheetRow,
  fitted: readonly FittedColumn[],
  time: number | undefined,
  names: ModelNames,
): void {
  const metrics = fitted.map(({ metric }) => metric);
  const twice = metrics.find((metric, index) => metrics.indexOf(metric) < index);
  if (twice !== undefined) throw badRow(header, `There are two columns ${twice}.`);
  if (fitted.length > 0) return;

  const others = header.cells.filter((_, column) => column !== time);
  const typo = others.map((cell) => nearestName(cell, names.metrics)).find(Boolean);
  const advice = typo ? `Did you mean ${typo}?` : `The metrics are ${listOf(names.metrics)}.`;
  throw badRow(
    header,
    `No column is named like a metric: it has ${listOf(header.cells.map(quote))}. ${advice} Say what a column is with --column EXPRESSION=HEADER.`,
  );
}

/** The rows from step 0 on, in order. */
function timedRows({ header, rows }: Sheet, steps: readonly number[], time: number): TimedRow[] {
  const all = rows.map((row, index) => ({ row, step: steps[index]! }));
  const timed = sort(
    all.filter(({ step }) => step >= 0),
    ({ step }) => step,
  );
  if (timed.length === 0) throw badRow(header, 'Every row is before the time of --start.');
  const repeated = timed.find(({ step }, index) => step === timed[index - 1]?.step)?.row;
  if (repeated)
    throw badRow(
      repeated,
      `${header.cells[time]!} ${repeated.cells[time]!} has two rows. Keep one row for each time, with a column for each thing that was observed.`,
    );
  return timed;
}

import { matchName, quote, suggestName } from '@sims/core/internal';
import type { FitStudy, Observed } from '../study/fit-types';
import { badRow, readCsv, type Sheet } from './read-csv';

/** A study's data, by the model's own names for its `metrics`. Throws `INVALID_FILE`, with the line at fault. */
export function readObserved(
  source: FitStudy['observed'],
  metrics: readonly string[],
  stepName = 'step',
): Observed[] {
  const names = [...metrics, 'step', stepName];
  const nameOf = (cell: string): string | undefined => (names.includes(cell) ? cell : matchName(cell, names));
  const { header, rows, numberIn } =
    typeof source === 'string' ? readCsv(source, (cell) => nameOf(cell) !== undefined) : sheetOf(source);

  const columns = header.cells.map((cell, column) => {
    const name = nameOf(cell);
    if (cell !== '' && name === undefined)
      throw badRow(
        header,
        `The column ${quote(cell)} is no numeric or boolean metric. ${suggestName(cell, ['step', ...metrics])}`,
      );
    if (name !== undefined && header.cells.findIndex((other) => nameOf(other) === name) < column)
      throw badRow(header, `There are two columns ${name}.`);
    return name;
  });
  const stray = rows.find(({ cells }) =>
    cells.some((cell, column) => cell !== '' && columns[column] === undefined),
  );
  if (stray) throw badRow(stray, 'It has a value in a column without a name.');

  // The model's own word for a step serves too, unless a metric has that name.
  const stepHeading = columns.includes('step') || metrics.includes(stepName) ? 'step' : stepName;
  const stepColumn = columns.indexOf(stepHeading);
  if (stepColumn < 0 && rows.length > 1) throw badRow(header, 'More than one row needs a column step.');
  const seen = new Set<number>();
  const timed = rows.map((row) => {
    const step = stepColumn < 0 ? 0 : numberIn(row, stepColumn);
    if (step === undefined || !Number.isSafeInteger(step) || step < 0)
      throw badRow(row, `The step must be a whole number from 0, not ${quote(row.cells[stepColumn] ?? '')}.`);
    if (seen.has(step)) throw badRow(row, `Step ${step} has two rows.`);
    seen.add(step);
    return { row, step };
  });
  timed.sort((first, second) => first.step - second.step);

  const observed = columns.flatMap((metric, column) => {
    if (metric === undefined || column === stepColumn) return [];
    const cells = timed
      .map(({ row, step }) => ({ step, value: numberIn(row, column) }))
      .filter(({ value }) => value !== undefined);
    const steps = stepColumn < 0 ? undefined : cells.map(({ step }) => step);
    return cells.length > 0 ? { metric, steps, values: cells.map(({ value }) => value!) } : [];
  });
  if (observed.length > 0) return observed;
  throw badRow(header, `No metric has a value below this header. ${suggestName('', metrics)}`);
}

function sheetOf(records: Exclude<FitStudy['observed'], string>): Sheet {
  const names = [...new Set(records.flatMap((record) => Object.keys(record)))];
  const rows = records.map((record, index) => ({
    place: `observed, row ${index + 1}`,
    cells: names.map((name) =>
      String(typeof record[name] === 'boolean' ? Number(record[name]) : (record[name] ?? '')),
    ),
  }));
  return {
    header: { place: 'observed', cells: names },
    rows,
    numberIn(row, column) {
      const cell = row.cells[column]!;
      if (cell === '') return undefined;
      if (Number.isFinite(Number(cell))) return Number(cell);
      throw badRow(row, `${names[column]!} is ${quote(cell)}, which is no number.`);
    },
  };
}

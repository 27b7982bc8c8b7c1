import { countOf, textTable } from '@sims/core/internal';
import type { Sweep } from '@sims/experiment';
import { combinationsOf } from '@sims/experiment/internal';
import { countTables, estimateTables, shownMetrics, type Table } from '@sims/report/internal';
import { join } from 'node:path';
import { noteOf } from './note';

const MOST_ROWS = 20;
/** Where none were asked for. */
const MOST_METRICS = 3;

/** The small tables that a sweep ends with, and where the rest is. */
export function answerLines(sweep: Sweep): string[] {
  const { record, points, folder, measured } = sweep;
  const { classic, plots } = noteOf(record);
  const files = [
    'report.html',
    ...(classic ? ['populations.csv'] : sweep.files),
    ...(plots ? ['plots'] : []),
  ];
  const where = files.map((name) => join(folder, name));
  if (classic) return where;

  const shown = shownMetrics(sweep);
  const usual = points.length === 1 ? measured : shown.slice(0, MOST_METRICS);
  const tables = estimateTables(sweep, record.shown ? shown : usual);
  const estimateLines = (table: Table): string[] =>
    points.length === 1
      ? tableLines({ ...table, headings: [] }, Infinity)
      : tableLines(table, MOST_ROWS, 'more point');
  return [
    ...tables.flatMap(estimateLines),
    ...countTables(sweep).flatMap((table) => tableLines(table, MOST_ROWS)),
    ...where,
  ];
}

export function tableLines(
  { title, headings, rows, labels }: Table,
  most: number,
  more = 'more row',
): string[] {
  const shown = [...(headings.length > 0 ? [headings] : []), ...rows.slice(0, most)];
  const align = 'l'.repeat(labels).padEnd(shown[0]?.length ?? 0, 'r');
  return [
    title,
    ...textTable(shown, align),
    ...(rows.length > most ? [`  and ${countOf(rows.length - most, more)}`] : []),
    '',
  ];
}

export function answerJson({ record, points, folder, errors }: Sweep): object {
  const combinations = combinationsOf(record);
  return {
    seed: record.seed,
    out: folder,
    runs: points.reduce((sum, { runs }) => sum + runs, errors),
    errors,
    points: points.map(({ runs, errors: failed, cutOff, imprecise, estimates, differences }, point) => ({
      values: Object.fromEntries(record.vary.map(([name], index) => [name, combinations[point]![index]])),
      runs,
      errors: failed,
      cutOff,
      imprecise,
      estimates,
      differences,
    })),
  };
}

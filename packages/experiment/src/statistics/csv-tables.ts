import { csvLine } from '@sims/files/csv';
import type { PlanRecord } from '../plan/plan';
import type { Value } from '../plan/values';
import type { PointSummary, Summary } from './summary';
import type { Estimate } from './tally';

type Fields = readonly (Value | undefined)[];

const ESTIMATE = ['n', 'mean', 'sd', 'low', 'high'] as const;
const BANDS = [...ESTIMATE, 'p05', 'p25', 'p50', 'p75', 'p95'] as const;

const fieldsOf = (estimate: Estimate): Fields => ESTIMATE.map((name) => estimate[name]);

/** The lines of each CSV file but `runs.csv`, by its name. */
export function csvTables(
  { vary, probes, maxSteps }: PlanRecord,
  summary: Pick<Summary, 'points' | 'measured' | 'countedValues'>,
): Map<string, Iterable<string>> {
  const { points, measured, countedValues } = summary;
  function* lines(
    columns: readonly string[],
    rowsOf: (point: PointSummary) => Iterable<Fields>,
  ): Generator<string> {
    const varied = vary.map(([name]) => (columns.includes(name) ? `param.${name}` : name));
    yield csvLine([...varied, ...columns]);
    for (const point of points) for (const row of rowsOf(point)) yield csvLine([...point.values, ...row]);
  }
  const metricRows = (estimates: PointSummary['differences']): Fields[] =>
    estimates ? measured.map((name) => [name, ...fieldsOf(estimates[name]!)]) : [];
  const hasCutOffs = maxSteps !== undefined;
  const summaryLines = lines(['metric', ...ESTIMATE, ...(hasCutOffs ? ['cutOff'] : [])], (point) =>
    metricRows(point.estimates).map((row) => (hasCutOffs ? [...row, point.cutOff] : row)),
  );

  const tables = new Map([['summary.csv', summaryLines]]);
  if (points.some(({ differences }) => differences))
    tables.set(
      'differences.csv',
      lines(['metric', ...ESTIMATE], (point) => metricRows(point.differences)),
    );
  if (probes?.series.length)
    tables.set(
      'series.csv',
      lines(['step', 'metric', ...BANDS], (point) => seriesRows(point, probes.series)),
    );
  if (probes?.counts.length)
    tables.set(
      'counts.csv',
      lines(['count', 'value', ...ESTIMATE], (point) => countRows(point, countedValues)),
    );
  return tables;
}

function* seriesRows({ series }: PointSummary, names: readonly string[]): Generator<Fields> {
  for (const [index, { step }] of series![names[0]!]!.entries())
    for (const name of names) yield [step, name, ...BANDS.map((column) => series![name]![index]![column])];
}

function* countRows({ counts }: PointSummary, all: Summary['countedValues']): Generator<Fields> {
  for (const [name, { values, never }] of Object.entries(counts!))
    for (const value of all[name]!) yield [name, value, ...fieldsOf(values.get(value) ?? never)];
}

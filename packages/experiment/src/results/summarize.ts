import { PendingFile } from '@sims/files';
import { join } from 'node:path';
import { Breaks } from '../engine/breaks';
import { readEntries } from '../folder/journal';
import type { CheckedPlan } from '../plan/plan';
import { csvTables } from './csv-tables';
import { RunTable } from './run-table';
import type { Summary } from './summary';
import { Traces, type TraceSummary } from './traces';

/**
 * A finished sweep's statistics and, with `writesTables`, its CSV files. Nothing if `signal` aborts. It reads the
 * journal once, unless a table has `followed` the sweep from its start.
 */
export async function summarize(
  folder: string,
  plan: CheckedPlan,
  writesTables: boolean,
  signal?: AbortSignal,
  followed?: RunTable,
): Promise<Summary | undefined> {
  const table = followed ?? new RunTable(folder, plan, writesTables);
  const { metrics, unlisted } = table.reader;
  const [breaks, traces] = [new Breaks(), new Traces(plan.record, metrics)];
  const traced: TraceSummary[] = [];
  try {
    for (const entry of followed ? [] : readEntries(folder, plan)) {
      while (traced.length < entry[0]) traced.push(await traces.finishPoint(breaks));
      for (const result of table.add(entry)) traces.add(result);
      if (breaks.isDue) await breaks.take();
      if (signal?.aborted) return undefined;
    }
    while (traced.length < plan.points.length) traced.push(await traces.finishPoint(breaks));
    table.finish();
  } finally {
    table.discard();
  }

  const points = plan.points.map((point, index) => ({
    ...point,
    ...table.points[index]!,
    ...traced[index]!,
  }));
  const measured = metrics.filter((name) => points.some(({ estimates }) => estimates[name]!.n > 0));
  const summary = {
    metrics,
    measured,
    unlisted: [...unlisted],
    partlyText: measured.filter((name) => table.withText.has(name)),
    outlying: measured.filter((name) => table.outlying.has(name)),
    points,
    countedValues: traces.countedValues,
    errors: points.reduce((sum, { errors }) => sum + errors, 0),
    firstError: table.firstError,
  };
  const tables = csvTables(plan.record, summary);
  for (const [name, lines] of writesTables ? tables : []) await writeLines(join(folder, name), lines, signal);
  return signal?.aborted ? undefined : { ...summary, files: ['runs.csv', ...tables.keys()] };
}

async function writeLines(
  path: string,
  lines: Iterable<string>,
  signal: AbortSignal | undefined,
): Promise<void> {
  const [file, breaks] = [new PendingFile(path), new Breaks()];
  for (const line of lines) {
    if (signal?.aborted) break;
    file.write(line);
    if (breaks.isDue) await breaks.take();
  }
  if (signal?.aborted) file.discard();
  else file.commit();
}

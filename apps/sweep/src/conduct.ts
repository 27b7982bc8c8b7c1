import { countOf, listOf, printable } from '@sims/core/internal';
import type { Sweep, SweepOptions } from '@sims/experiment';
import type { Extras, PlanRecord } from '@sims/experiment/internal';
import { makeFolder, writeWholeFile, writing } from '@sims/files';
import { io, ReportedFailure, stderr, stdout, warnOfSize } from '@sims/terminal';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { answerJson, answerLines } from './answer';
import type { PlotSettings } from './draw-run';
import { noteOf } from './note';
import type { ConductOptions } from './options';
import { warn, watch } from './watch';

/** The size of a plot of a default outbreak. */
const PLOT_BYTES = 45_000;

/** Carries out a sweep, new, resumed, extended or merged, with its report and its answer. */
export async function conduct(
  start: (options: SweepOptions) => Promise<Sweep | undefined>,
  options: ConductOptions,
): Promise<void> {
  const sweep = await watch((settings, begin) => {
    const onStart = (record: PlanRecord, folder: string): Extras => {
      begin(`Sweeping with seed ${record.seed}`, folder);
      return extrasOf(record, folder);
    };
    return start({ ...settings, onStart });
  }, options);
  if (!sweep) return;
  if (options.json) stdout.json(answerJson(sweep));
  else stdout.lines(answerLines(sweep).map(printable));
  stdout.flush();
  tellFaults(sweep);
}

function extrasOf(record: PlanRecord, folder: string): Extras {
  const { classic = false, plots = false } = noteOf(record);
  const data: PlotSettings = { folder: join(folder, 'plots'), record };
  if (plots) {
    makeFolder(data.folder);
    // The runs of a smaller sweep are not done again, so neither are their plots.
    const earlier = record.extends && join(record.extends, 'plots');
    if (earlier && existsSync(earlier))
      writing(data.folder, () => cpSync(earlier, data.folder, { recursive: true }));
    const runs = record.vary.reduce((count, [, values]) => count * values.length, record.replicates);
    if (!record.precision) warnOfSize(`The sweep draws ${countOf(runs, 'plot')}`, runs * PLOT_BYTES);
  }
  return {
    tables: !classic,
    afterRun: plots ? { url: new URL('./draw-run.js', import.meta.url).href, data } : undefined,
    async finish(sweep) {
      // A large report takes many seconds without a break, and `resume` can make it again.
      io.interrupts.release();
      if (classic)
        writeWholeFile(
          join(folder, 'populations.csv'),
          (await import('./classic-report')).populationsCsv(sweep),
        );
      await (await import('./write-report')).writeReport(sweep);
    },
  };
}

function tellFaults(sweep: Sweep): void {
  const { errors, firstError, unlisted, partlyText, points, countedValues, record } = sweep;
  const outlying = sweep.outlying.filter((name) => record.shown?.includes(name) ?? true);
  const unseen = Object.keys(countedValues).filter((name) =>
    points.every(({ counts }) => counts![name]!.values.size === 0),
  );
  const empty = record.shown?.filter((name) => !sweep.measured.includes(name)) ?? [];
  const faults = [
    [empty, 'These metrics are text or empty in every run, so only runs.csv has them'],
    [unseen, 'No run had these events or fields (sims play MODEL --events - shows what a run has)'],
    [unlisted, 'These metrics have no column, because the first run did not return them'],
    [partlyText, 'These metrics were text in some runs, which their means leave out'],
    [
      outlying,
      'A few far-out runs make most of the spread of these metrics, so their intervals may be too narrow until there are more runs',
    ],
  ] as const;
  for (const [metrics, fault] of faults) if (metrics.length > 0) warn(`${fault}: ${listOf(metrics)}.`);
  if (!firstError) return;
  stderr.line(
    printable(
      `error: ${countOf(errors, 'run')} failed. The first, with seed ${firstError.seed}: ${firstError.error!}`,
    ),
  );
  throw new ReportedFailure();
}

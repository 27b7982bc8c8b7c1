import { countOf, listOf, printable } from '@sims/core/internal';
import type { Sweep, SweepOptions } from '@sims/experiment';
import type { PlanRecord, RunOptions, SweepHooks } from '@sims/experiment/internal';
import { makeFolder, writeWholeFile, writing } from '@sims/files';
import { imprecisionOf } from '@sims/report/internal';
import { io, ReportedFailure, stderr, stdout, warnOfSize } from '@sims/terminal';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import type { PlotSettings } from './draw-run';
import { warn } from './messages';
import { noteOf } from './note';
import type { CommandOptions } from './options';
import { answerJson, answerLines } from './sweep-answer';
import { withProgress, type Announce } from './with-progress';

/** The size of a plot of a default outbreak. */
const PLOT_BYTES = 45_000;

/** Runs a sweep, whether new, resumed, extended or merged, writes its report, and prints its answer. */
export async function runAndReport(
  runTheSweep: (options: SweepOptions) => Promise<Sweep | undefined>,
  options: CommandOptions,
): Promise<void> {
  const runWithHooks = (runOptions: RunOptions, announce: Announce): Promise<Sweep | undefined> =>
    runTheSweep({
      ...runOptions,
      onStart(record, folder) {
        announce(`Sweeping with seed ${record.seed}`, folder);
        return hooksOf(record, folder);
      },
    });
  const sweep = await withProgress(runWithHooks, options);
  if (!sweep) return;
  if (options.json) stdout.json(answerJson(sweep));
  else stdout.lines(answerLines(sweep).map(printable));
  stdout.flush();
  tellFaults(sweep);
}

function hooksOf(record: PlanRecord, folder: string): SweepHooks {
  const { classic = false, plots = false } = noteOf(record);
  // The charts' libraries are slow to load, and this process is idle while the workers run.
  const reporting = import('./write-report');
  return {
    writesCsv: !classic,
    afterRun: plots ? preparePlots({ folder: join(folder, 'plots'), record }) : undefined,
    async onFinish(sweep) {
      // A large report takes many seconds without a break, and `resume` can make it again.
      io.interrupts.release();
      if (classic) {
        const { populationsCsv } = await import('./classic-report');
        writeWholeFile(join(folder, 'populations.csv'), populationsCsv(sweep));
      }
      const { writeReport } = await reporting;
      await writeReport(sweep);
    },
  };
}

/** Makes the folder of the plots, and gives what draws them. */
function preparePlots(settings: PlotSettings): SweepHooks['afterRun'] {
  const { folder, record } = settings;
  makeFolder(folder);
  // The runs of a smaller sweep are not done again, so neither are their plots.
  const earlier = record.extends && join(record.extends, 'plots');
  if (earlier && existsSync(earlier)) writing(folder, () => cpSync(earlier, folder, { recursive: true }));
  const runs = record.vary.reduce((count, [, values]) => count * values.length, record.replicates);
  if (!record.precision) warnOfSize(`The sweep draws ${countOf(runs, 'plot')}`, runs * PLOT_BYTES);
  return { url: new URL('./draw-run.js', import.meta.url).href, data: settings };
}

function tellFaults(sweep: Sweep): void {
  const { errors, firstError, partlyText, points, countedValues, record } = sweep;
  const unseen = Object.keys(countedValues).filter((name) =>
    points.every(({ counts }) => counts![name]!.values.size === 0),
  );
  const empty = record.shown?.filter((name) => !sweep.measured.includes(name)) ?? [];
  const faults = [
    [empty, 'These metrics are text or empty in every run, so only runs.csv has them'],
    [unseen, 'No run had these events or fields (sims play MODEL --events - shows what a run has)'],
    [partlyText, 'These metrics were text in some runs, which their means leave out'],
  ] as const;
  for (const [metrics, fault] of faults) if (metrics.length > 0) warn(`${fault}: ${listOf(metrics)}.`);
  if (record.maxSteps !== undefined && points.some(({ cutOff }) => cutOff === undefined))
    warn(
      'An earlier release did not mark the runs that --max-steps cut off. Run the sweep anew to count them.',
    );

  const failures: string[] = [];
  const imprecision = imprecisionOf(sweep);
  if (imprecision?.isMissed) failures.push(imprecision.text);
  else if (imprecision) warn(imprecision.text);
  if (firstError)
    failures.push(
      `${countOf(errors, 'run')} failed. The first, with seed ${firstError.seed}: ${firstError.error!}`,
    );
  for (const failure of failures) stderr.line(printable(`error: ${failure}`));
  if (failures.length > 0) throw new ReportedFailure();
}

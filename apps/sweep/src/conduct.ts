import { countOf, listOf, messageOf, printable } from '@sims/core';
import {
  planOptionReaders,
  type Extras,
  type PlanRecord,
  type Sweep,
  type SweepOptions,
} from '@sims/experiment';
import { makeFolder, shellCommand, writeWholeFile, writing } from '@sims/files';
import {
  EXIT,
  exitStatusOf,
  interruption,
  stderr,
  stdout,
  stopCatchingSignals,
  warnOfSize,
} from '@sims/terminal';
import type { Command } from 'commander';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { answerJson, answerLines } from './answer';
import { catalog } from './catalog';
import type { PlotSettings } from './draw-run';
import { noteOf } from './note';
import { ProgressBar } from './progress';
import { newsText, queueAddress } from './queue';

export interface ConductOptions {
  readonly workers?: number;
  readonly loadTimeout?: number;
  readonly queue?: string | true;
  readonly json?: boolean;
}

/** The size of a plot of a default outbreak. */
const PLOT_BYTES = 45_000;

export function addWorkersOption(command: Command): Command {
  return addLoadOption(
    command.option('--workers <n>', 'threads (default: one for each core)', planOptionReaders.workers),
  );
}

export function addLoadOption(command: Command): Command {
  return command.option(
    '--load-timeout <seconds>',
    'how long a module may take to load (default: 20)',
    planOptionReaders.loadTimeout,
  );
}

export function addPresetOption(command: Command): Command {
  return command.option('--preset <name>', "one of the model's presets, or a file of parameters");
}

export function addJsonOption(command: Command): Command {
  return command.option('--json', 'print one JSON object and nothing else');
}

export function addOutOption(command: Command): Command {
  return command.option('--out <dir>', 'a new or empty folder (default: a new one under out/)');
}

export function warn(message: string): void {
  stderr.line(printable(`warning: ${message}`));
}

/** Carries out a sweep, new, resumed or merged, with its progress, its report and its answer. */
export async function conduct(
  start: (options: SweepOptions) => Promise<Sweep | undefined>,
  { workers, loadTimeout, queue, json }: ConductOptions,
): Promise<void> {
  const bar = new ProgressBar();
  const stop = new AbortController();
  let resume: string | undefined;
  const onStart = (record: PlanRecord, folder: string): Extras => {
    // Until now there was nothing to keep, and Ctrl-C could simply end the program.
    interruption().addEventListener('abort', () => stop.abort());
    resume =
      shellCommand(['sims-sweep', 'resume', folder, ...(queue === true ? ['--queue'] : [])]) +
      (typeof queue === 'string' ? ' --queue ADDRESS' : '');
    stderr.line(printable(`Sweeping with seed ${record.seed}, into ${folder}`));
    return extrasOf(record, folder);
  };

  let sweep: Sweep | undefined;
  try {
    sweep = await start({
      catalog,
      workers,
      loadTimeout,
      signal: stop.signal,
      onWarning: (message) => bar.note(printable(`warning: ${message}`)),
      queue: queue === undefined ? undefined : queueAddress(queue),
      onQueueNews: (news) => bar.note(printable(newsText(news))),
      onStart,
      onProgress: (progress) => bar.update(progress),
    });
  } catch (cause) {
    if (!resume || exitStatusOf(cause) !== EXIT.failed) throw cause;
    throw new Error(`${messageOf(cause)} What was done is kept. Go on with: ${resume}`, { cause });
  } finally {
    bar.finish();
  }
  if (!sweep) {
    stderr.line(`Interrupted. What was done is kept. Go on with: ${resume!}`);
    return;
  }

  if (json) stdout.json(answerJson(sweep));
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
      stopCatchingSignals();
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
  const faults = [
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
  process.exitCode ??= EXIT.failed;
}

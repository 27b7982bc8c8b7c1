import { countOf, messageOf, printable } from '@sims/core';
import type { Extras, PlanRecord, Sweep, SweepOptions } from '@sims/experiment';
import {
  EXIT,
  exitStatusOf,
  interruption,
  makeFolder,
  shellCommand,
  stderr,
  stdout,
  wholeNumber,
  writeWholeFile,
} from '@sims/terminal';
import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { answerJson, answerLines } from './answer';
import { catalog } from './catalog';
import { noteOf } from './note';
import type { PlotSettings } from './plot-name';
import { ProgressBar } from './progress';
import { newsText, queueAddress } from './queue';

export interface ConductOptions {
  readonly workers?: number;
  readonly queue?: string | true;
  readonly json?: boolean;
}

export const readWorkers = wholeNumber('--workers', 1, 1024);

export function addWorkersOption(command: Command): Command {
  return command.option('--workers <n>', 'threads (default: one for each core)', readWorkers);
}

export function addJsonOption(command: Command): Command {
  return command.option('--json', 'print one JSON object and nothing else');
}

export function addOutOption(command: Command): Command {
  return command.option('--out <dir>', 'a new or empty folder (default: a new one under out/)');
}

export function unusedFolder(name: string): string {
  for (let number = 1; ; number++) {
    const folder = join('out', `${name}-${String(number).padStart(3, '0')}`);
    if (!existsSync(folder)) return folder;
  }
}

/** Carries out a sweep, new, resumed or merged, with its progress, its report and its answer. */
export async function conduct(
  start: (options: SweepOptions) => Promise<Sweep | undefined>,
  { workers, queue, json }: ConductOptions,
): Promise<void> {
  const bar = new ProgressBar();
  const stop = new AbortController();
  let resume: string | undefined;
  const onStart = (record: PlanRecord, folder: string): Extras => {
    // Until now there was nothing to keep, and Ctrl-C could simply end the program.
    interruption().addEventListener('abort', () => stop.abort());
    resume =
      printable(shellCommand(['sims-sweep', 'resume', folder, ...(queue === true ? ['--queue'] : [])])) +
      (typeof queue === 'string' ? ' --queue ADDRESS' : '');
    stderr.line(printable(`Sweeping with seed ${record.seed}, into ${folder}`));
    return extrasOf(record, folder);
  };

  let sweep: Sweep | undefined;
  try {
    sweep = await start({
      catalog,
      workers,
      signal: stop.signal,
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
  warn(sweep);
}

function extrasOf(record: PlanRecord, folder: string): Extras {
  const { classic = false, plots = false } = noteOf(record);
  const data: PlotSettings = {
    folder: join(folder, 'plots'),
    names: classic ? 'classic' : record.vary.map(([name]) => name),
  };
  if (plots) makeFolder(data.folder);
  return {
    tables: !classic,
    afterRun: plots ? { url: new URL('./draw-run.js', import.meta.url).href, data } : undefined,
    async finish(sweep) {
      const files = classic
        ? (await import('./report/classic-report')).classicFiles(sweep)
        : { 'report.html': (await import('./report/sweep-report')).sweepReport(sweep) };
      for (const [name, text] of Object.entries(files)) writeWholeFile(join(folder, name), text);
    },
  };
}

function warn({ errors, firstError, unlisted }: Sweep): void {
  if (unlisted.length > 0)
    stderr.line(
      printable(
        `warning: These metrics have no column, because the first run did not return them: ${unlisted.join(', ')}.`,
      ),
    );
  if (!firstError) return;
  stderr.line(
    printable(
      `error: ${countOf(errors, 'run')} failed. The first, with seed ${firstError.seed}: ${firstError.error!}`,
    ),
  );
  process.exitCode ??= EXIT.failed;
}

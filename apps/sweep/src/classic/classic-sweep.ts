import { countOf, printable, SimsError } from '@sims/core';
import { checkPlan, runPlan, type Row } from '@sims/experiment';
import {
  interruption,
  freshSeed,
  locating,
  makeFolder,
  readParamSources,
  splitAssignment,
  stderr,
  stdout,
  writeWholeFile,
  type ParamOptions,
} from '@sims/terminal';
import { zombie } from '@sims/zombie-sim';
import { join } from 'node:path';
import { makeOutFolder } from '../out-folder';
import { Progress } from '../progress';

export interface ClassicOptions extends ParamOptions {
  readonly seed?: string;
  readonly replicates?: number;
  readonly workers?: number;
  readonly out?: string;
  readonly json?: boolean;
}

const range = (from: number, to: number): number[] =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);
const VARY = { humans: range(10, 50), zombies: range(1, 10) };
const COLUMNS = ['initialHumans', 'initialZombies', 'finalHumans', 'finalZombies'];

export async function classicSweep(options: ClassicOptions): Promise<void> {
  const { seed = freshSeed(), replicates, workers } = options;
  const fixed = options.set
    ?.map((text) => splitAssignment('--set', text)[0])
    .find((name) => Object.hasOwn(VARY, name));
  if (fixed)
    throw new SimsError('INVALID_ARGUMENT', `--set: the classic sweep varies ${fixed}, so it cannot be set.`);
  const sources = await readParamSources(zombie.params, options);
  const model = { url: import.meta.resolve('@sims/zombie-sim'), exportName: 'zombie' };
  const set = sources.map(({ values }) => values);
  const plan = await checkPlan({ model, vary: VARY, set, replicates, seed }).catch((error: unknown) =>
    locating(sources, () => {
      throw error;
    }),
  );

  const folder = makeOutFolder(options.out, 'classic');
  const plots = join(folder, 'plots');
  makeFolder(plots);
  stderr.line(printable(`Sweeping ${countOf(plan.runs, 'outbreak')} with seed ${seed}`));

  const afterRun = { url: new URL('./draw-run.js', import.meta.url).href, data: plots };
  const signal = interruption();
  const progress = new Progress(plan.runs);
  const rows: Row[] = [];
  const files = { populations: join(folder, 'populations.csv'), report: join(folder, 'report.html'), plots };
  try {
    for await (const row of runPlan(plan, { workers, afterRun, signal })) {
      rows.push(row);
      progress.advance();
    }
  } finally {
    progress.finish();
    const lines = [COLUMNS, ...rows.map(({ metrics }) => COLUMNS.map((name) => metrics[name]))];
    writeWholeFile(files.populations, lines.map((line) => `${line.join()}\n`).join(''));
  }
  if (signal.aborted) {
    stderr.line(printable(`Interrupted. ${folder} keeps ${countOf(rows.length, 'finished run')}.`));
    return;
  }

  writeWholeFile(files.report, (await import('./classic-report')).classicReport(plan, rows, seed));
  if (options.json) stdout.json({ seed, runs: plan.runs, out: folder, ...files });
  else
    stdout.lines(
      [`Report:      ${files.report}`, `Populations: ${files.populations}`, `Plots:       ${plots}`].map(
        printable,
      ),
    );
}

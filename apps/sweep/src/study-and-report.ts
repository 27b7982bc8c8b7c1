import { SimsError } from '@sims/core';
import { countOf, printable } from '@sims/core/internal';
import type { FinishedStudy, StudyOptions } from '@sims/experiment';
import {
  isOneToOne,
  type Measurement,
  type RunOptions,
  type StudyAnswer,
  type StudyRecord,
} from '@sims/experiment/internal';
import { estimateText, readingTables, shortfallOf, studyTables, vagueText } from '@sims/report/internal';
import { stderr, stdout } from '@sims/terminal';
import { join, parse } from 'node:path';
import { warn } from './messages';
import type { CommandOptions } from './options';
import { inFolder } from './out-folder';
import { tableLines } from './sweep-answer';
import { withProgress, type Announce } from './with-progress';

const ACTIVITIES = { sensitivity: 'Sampling', tune: 'Tuning', fit: 'Fitting' };

type Start = (options: StudyOptions) => Promise<StudyAnswer>;

/** Runs a new study, in the folder that was asked for or else in one that is named after its model or plan file. */
export function newStudy(
  kind: StudyAnswer['kind'],
  name: string,
  start: Start,
  options: CommandOptions,
): Promise<void> {
  return inFolder(options.out, `${parse(name).name}-${kind}`, (out) => studyAndReport(start, out, options));
}

/** Runs a study, new or resumed, writes its report, and prints its answer. */
export async function studyAndReport(start: Start, out: string, options: CommandOptions): Promise<void> {
  let record: StudyRecord | undefined;
  const run = (runOptions: RunOptions, announce: Announce): Promise<StudyAnswer> =>
    start({
      ...runOptions,
      out,
      onStart(started) {
        record = started;
        // Before the runs, so that nobody waits for a fit to data that were misread.
        if (!options.json) printReading(started);
        announce(`${ACTIVITIES[started.question.kind]} with seed ${started.plan.seed}`, out);
      },
      onProgress(progress) {
        // A line for each value says more than a bar.
        if (!oneToOneOf(record!)) runOptions.onProgress?.(progress);
      },
      onMeasured(found) {
        stderr.line(printable(`  ${measuredText(record!, found)} in ${countOf(found.runs, 'run')}`));
      },
    });
  const hasRunFailed = (error: unknown): boolean => error instanceof SimsError && error.code === 'RUN_FAILED';
  const answer = await withProgress(run, options, hasRunFailed);
  if (!answer) return;

  const study = { record: record!, answer };
  const { writeStudyReport } = await import('./write-report');
  writeStudyReport(study, out);
  const paths = [join(out, 'report.html'), join(out, 'runs.csv')];
  if (options.json) stdout.json(jsonOf(answer));
  else stdout.lines([...linesOf(study), '', ...paths].map(printable));
  stdout.flush();

  const shortfall = shortfallOf(study);
  if (shortfall === undefined) return;
  if (answer.kind === 'tune') throw new Error(shortfall);
  warn(shortfall);
}

function printReading(record: StudyRecord): void {
  for (const table of readingTables(record)) stdout.lines(tableLines(table, Infinity).map(printable));
  stdout.flush();
}

/** The parameter and the metric, where one is tuned to one target. */
function oneToOneOf({ ranges, question }: StudyRecord): { param: string; metric: string } | undefined {
  if (question.kind !== 'tune' || !isOneToOne(question.goals, ranges.length)) return undefined;
  return { param: ranges[0]!.name, metric: question.goals[0]!.metric };
}

function measuredText(record: StudyRecord, found: Measurement): string {
  const { param, metric } = oneToOneOf(record)!;
  return `${param} = ${found.value} gives ${metric} ${estimateText(found)}`;
}

function linesOf(study: FinishedStudy): string[] {
  const { record, answer } = study;
  if (answer.kind === 'tune' && oneToOneOf(record))
    return [`${measuredText(record, answer)} on fresh seeds, after ${countOf(answer.runs, 'run')} in all.`];
  const lines = studyTables(study).flatMap((table) => tableLines(table, Infinity));
  const vague = answer.kind === 'fit' ? vagueText(answer) : undefined;
  // Each table ends with an empty line.
  return vague === undefined ? lines.slice(0, -1) : [...lines, vague];
}

function jsonOf(answer: StudyAnswer): object {
  const { seed, runs } = answer;
  if (answer.kind === 'sensitivity') return { seed, runs, indices: answer.indices };
  if (answer.kind === 'fit') {
    const { reading, params, vague, far } = answer;
    return { reading, seed, runs, params, vague, ...(far.length > 0 && { far }) };
  }
  const { reached, value, mean, low, high, bracket, values, targets } = answer;
  return { reached, value, mean, low, high, runs, bracket, values, targets };
}

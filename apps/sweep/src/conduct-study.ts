import { SimsError } from '@sims/core';
import { countOf, printable } from '@sims/core/internal';
import type { FinishedStudy, StudyOptions } from '@sims/experiment';
import type { Measurement, StudyAnswer, StudyRecord } from '@sims/experiment/internal';
import { estimateText, shortfallOf, studyTables } from '@sims/report/internal';
import { stderr, stdout } from '@sims/terminal';
import { join } from 'node:path';
import { tableLines } from './answer';
import type { ConductOptions } from './options';
import { warn, watch } from './watch';

const DOINGS = { sensitivity: 'Sampling', tune: 'Tuning', fit: 'Fitting' };

/** Carries out a study, new or resumed, with its report and its answer. */
export async function conductStudy(
  start: (options: StudyOptions) => Promise<StudyAnswer>,
  options: ConductOptions & { readonly out?: string },
): Promise<void> {
  const { out, json } = options;
  let record: StudyRecord | undefined;
  const answer = await watch(
    (settings, begin) =>
      start({
        ...settings,
        out,
        onStart: (started) =>
          begin(`${DOINGS[(record = started).question.kind]} with seed ${started.plan.seed}`, out),
        // A line for each value says more than a bar.
        onProgress: (progress) => subjectOf(record!) ?? settings.onProgress?.(progress),
        onMeasured: (found) =>
          stderr.line(printable(`  ${measuredText(record!, found)} in ${countOf(found.runs, 'run')}`)),
      }),
    options,
    (error) => error instanceof SimsError && error.code === 'RUN_FAILED',
  );
  if (!answer) return;
  const study = { record: record!, answer };
  if (out !== undefined) (await import('./write-report')).writeStudyReport(study, out);

  if (json) stdout.json(jsonOf(answer));
  else
    stdout.lines(
      [
        ...linesOf(study),
        ...(out === undefined ? [] : ['', join(out, 'report.html'), join(out, 'runs.csv')]),
      ].map(printable),
    );
  stdout.flush();
  const shortfall = shortfallOf(study);
  if (shortfall === undefined) return;
  if (answer.kind === 'tune') throw new Error(shortfall);
  warn(shortfall);
}

/** The parameter and the metric, where one is tuned to one target. */
function subjectOf({ ranges, question }: StudyRecord): { param: string; metric: string } | undefined {
  const [goal, ...others] = question.kind === 'tune' ? question.goals : [];
  return typeof goal?.aim === 'number' && others.length === 0 && ranges.length === 1
    ? { param: ranges[0]!.name, metric: goal.metric }
    : undefined;
}

function measuredText(record: StudyRecord, found: Measurement): string {
  const { param, metric } = subjectOf(record)!;
  return `${param} = ${found.value} gives ${metric} ${estimateText(found)}`;
}

function linesOf(study: FinishedStudy): string[] {
  const { record, answer } = study;
  if (answer.kind === 'tune' && subjectOf(record))
    return [`${measuredText(record, answer)} on fresh seeds, after ${countOf(answer.runs, 'run')} in all.`];
  return studyTables(study)
    .flatMap((table) => tableLines(table, Infinity))
    .slice(0, -1);
}

function jsonOf(answer: StudyAnswer): object {
  const { seed, runs } = answer;
  if (answer.kind === 'sensitivity') return { seed, runs, indices: answer.indices };
  if (answer.kind === 'fit')
    return { seed, runs, params: answer.params, ...(answer.far.length > 0 && { far: answer.far }) };
  const { reached, value, mean, low, high, bracket, values, targets } = answer;
  return { reached, value, mean, low, high, runs, bracket, values, targets };
}

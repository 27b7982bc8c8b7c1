import { countOf } from '@sims/core/internal';
import type { FinishedStudy, SensitivityAnswer, TuneAnswer } from '@sims/experiment';
import type { Goal, SobolIndices, StudyRecord } from '@sims/experiment/internal';
import { estimateText, rangeText } from './estimate-text';
import { fitTable } from './fit-tables';
import type { Table } from './table';

const AIMS = { most: 'the most', least: 'the least' };

export function studyTables({ record, answer }: FinishedStudy): Table[] {
  switch (answer.kind) {
    case 'sensitivity':
      return Object.keys(answer.indices).map((metric) => indicesTable(answer, metric));
    case 'tune':
      return tuneTables(record, answer);
    case 'fit':
      return [fitTable(record, answer)];
  }
}

/** The factors of a metric, the one that matters most first. */
export function ranked({ indices }: SensitivityAnswer, metric: string): [factor: string, SobolIndices][] {
  return Object.entries(indices[metric]!).sort(([, one], [, other]) => other.net - one.net);
}

const SHARES = [
  ['net', 'total, net of chance'],
  ['total', 'total'],
  ['first', 'first order'],
] as const;

/** Each share with its label. Without chance, the net one is the total. */
export function sharesOf({ indices }: SensitivityAnswer, metric: string): (typeof SHARES)[number][] {
  return SHARES.slice(indices[metric]!.seed!.total > 0 ? 0 : 1);
}

function indicesTable(answer: SensitivityAnswer, metric: string): Table {
  const text = (share: number): string => share.toFixed(2).replace('-0.00', '0.00');
  const shares = sharesOf(answer, metric);
  const rows = ranked(answer, metric).map(([factor, one]) => [
    factor,
    ...shares.map(
      ([share]) => `${text(one[share])} (${text(one[`${share}Low`])} to ${text(one[`${share}High`])})`,
    ),
  ]);
  const title = `Shares of the variance of ${metric}, with 95% intervals`;
  return { title, headings: ['factor', ...shares.map(([, label]) => label)], rows, labels: 1 };
}

function tuneTables({ ranges, question }: StudyRecord, { values, targets, runs }: TuneAnswer): Table[] {
  const goals = question.kind === 'tune' ? question.goals : [];
  return [
    {
      title: 'Settings',
      headings: ['parameter', 'value', 'range'],
      rows: ranges.map((range) => [range.name, String(values[range.name]), rangeText(range)]),
      labels: 1,
    },
    {
      title: `On fresh seeds, after ${countOf(runs, 'run')} in all`,
      headings: ['metric', 'mean', 'target', 'reached'],
      rows: goals.map((goal) => goalRow(goal, targets[goal.metric]!)),
      labels: 1,
    },
  ];
}

function goalRow({ metric, aim, tolerance }: Goal, found: TuneAnswer['targets'][string]): string[] {
  if (typeof aim !== 'number') return [metric, estimateText(found), AIMS[aim], ''];
  return [metric, estimateText(found), `${aim} ± ${tolerance!}`, found.reached ? 'yes' : 'no'];
}

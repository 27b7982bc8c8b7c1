import { countOf } from '@sims/core';
import type {
  FinishedStudy,
  SensitivityAnswer,
  SobolIndices,
  StudyRecord,
  TuneAnswer,
} from '@sims/experiment';
import { estimateText } from './estimate-text';
import type { Table } from './table';

const AIMS = { most: 'the most', least: 'the least' };

export function studyTables({ record, answer }: FinishedStudy): Table[] {
  switch (answer.kind) {
    case 'sensitivity':
      return Object.keys(answer.indices).map((metric) => indicesTable(answer, metric));
    case 'tune':
      return tuneTables(record, answer);
    case 'fit': {
      const rows = record.ranges.map(({ name, low: least, high: most }) => {
        const { value, low, high } = answer.params[name]!;
        const places = Math.max(0, Math.min(15, 2 - Math.floor(Math.log10(high - low))));
        const text = (number: number): string => String(Number(number.toFixed(places)));
        return [name, text(value), `${text(low)} to ${text(high)}`, `${least} to ${most}`];
      });
      const title = `Fitted in ${countOf(answer.runs, 'run')}`;
      return [{ title, headings: ['parameter', 'value', '95% interval', 'range'], rows, labels: 1 }];
    }
  }
}

/** The factors of a metric, the one that matters most first. */
export function ranked({ indices }: SensitivityAnswer, metric: string): [factor: string, SobolIndices][] {
  return Object.entries(indices[metric]!).sort(([, one], [, other]) => other.total - one.total);
}

function indicesTable(answer: SensitivityAnswer, metric: string): Table {
  const text = (share: number): string => share.toFixed(3).replace('-0.000', '0.000');
  const rows = ranked(answer, metric).map(
    ([factor, { first, firstLow, firstHigh, total, totalLow, totalHigh }]) => [
      factor,
      `${text(total)} (${text(totalLow)} to ${text(totalHigh)})`,
      `${text(first)} (${text(firstLow)} to ${text(firstHigh)})`,
    ],
  );
  return {
    title: `Shares of the variance of ${metric}, with 95% intervals`,
    headings: ['factor', 'total', 'first order'],
    rows,
    labels: 1,
  };
}

function tuneTables({ ranges, question }: StudyRecord, { values, targets, runs }: TuneAnswer): Table[] {
  const goals = question.kind === 'tune' ? question.goals : [];
  return [
    {
      title: 'Settings',
      headings: ['parameter', 'value', 'range'],
      rows: ranges.map(({ name, low, high }) => [name, String(values[name]), `${low} to ${high}`]),
      labels: 1,
    },
    {
      title: `On fresh seeds, after ${countOf(runs, 'run')} in all`,
      headings: ['metric', 'mean', 'target', 'reached'],
      rows: goals.map(({ metric, aim, tolerance }) => [
        metric,
        estimateText(targets[metric]!),
        ...(typeof aim === 'number'
          ? [`${aim} ± ${tolerance!}`, targets[metric]!.reached ? 'yes' : 'no']
          : [AIMS[aim], '']),
      ]),
      labels: 1,
    },
  ];
}

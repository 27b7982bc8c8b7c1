import { countOf, listOf } from '@sims/core/internal';
import type { FitAnswer } from '@sims/experiment';
import type { StudyRecord } from '@sims/experiment/internal';
import { rangeText, roundedText } from './estimate-text';
import type { Table } from './table';

/** Of an interval's width. Finer digits would be chance. */
const GRAIN = 0.01;

/** What follows the word for a step, where the data do not count in steps. */
export function scaleText({ start, step }: { readonly start: string; readonly step: string }): string {
  return start === '0' && step === '1' ? '' : `, of ${step} each from ${start}`;
}

/** How a fit's data were read, which is known before it runs. Any other study has no such table. */
export function readingTables({ question }: StudyRecord): Table[] {
  if (question.kind !== 'fit' || !question.reading) return [];
  const { time, fitted, passedOver } = question.reading;
  const rows = [
    ...fitted.map(({ column, metric }) => [column, time ? metric : `${metric} at the end of a run`]),
    ...passedOver.map((part) => [part, 'passed over']),
  ];
  if (time) {
    rows.unshift([time.column, `the time: steps ${time.first} to ${time.last}${scaleText(time)}`]);
  }
  return [{ title: 'How the data were read', headings: ['in the data', 'read as'], rows, labels: 2 }];
}

export function fitTable({ ranges }: StudyRecord, { params, runs }: FitAnswer): Table {
  const rows = ranges.map((range) => {
    const { value, low, high } = params[range.name]!;
    const text = (number: number): string =>
      roundedText(number, GRAIN * Math.min(high - low, range.log ? number : Infinity));
    return [range.name, text(value), `${text(low)} to ${text(high)}`, rangeText(range)];
  });
  const title = `Fitted in ${countOf(runs, 'run')}`;
  return { title, headings: ['parameter', 'value', '95% interval', 'range'], rows, labels: 1 };
}

/** A sentence on the parameters that the data say little of, if there are any. */
export function vagueText({ vague }: FitAnswer): string | undefined {
  if (vague.length === 0) return undefined;
  const reason =
    vague.length === 1 ? 'its interval is most of its range' : 'their intervals are most of their ranges';
  return `The data say little of ${listOf(vague)}: ${reason}.`;
}

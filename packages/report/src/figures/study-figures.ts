import type { FinishedStudy, FitAnswer, SensitivityAnswer, TuneAnswer } from '@sims/experiment';
import type { Goal, Observed, StudyRecord } from '@sims/experiment/internal';
import { scaleText } from '../tables/fit-tables';
import { ranked, sharesOf } from '../tables/study-tables';
import type { Figure } from './figure';
import { runsText } from './point-names';
import { bandPoint } from './series-figures';

const DATA_COLOR = '#000000';

export function studyFigures({ record, answer }: FinishedStudy): Figure[] {
  const { question, ranges } = record;
  if (answer.kind === 'sensitivity')
    return Object.keys(answer.indices).map((metric) => indicesFigure(answer, metric));
  if (answer.kind === 'tune')
    return question.kind === 'tune'
      ? question.goals.map((goal, index) => trailFigure(record, answer, goal, index))
      : [];
  return [
    ...(question.kind === 'fit' ? question.observed.map((observed) => dataFigure(answer, observed)) : []),
    ...ranges.map(({ name, low, high, log }): Figure => {
      const chart = {
        title: `${name}, from a range of ${low} to ${high}`,
        xLabel: log ? `log10 of ${name}` : name,
        yLabel: 'runs near the data',
        bins: answer.distributions[name]!,
      };
      return { name: `distribution-${name}`, kind: 'histogram', chart };
    }),
  ];
}

function indicesFigure(answer: SensitivityAnswer, metric: string): Figure {
  const factors = ranked(answer, metric);
  const chart = {
    title: `What ${metric} depends on`,
    note: "Sobol's indices, with 95% intervals. The factor seed is chance",
    valueLabel: `share of the variance of ${metric}`,
    rowLabel: 'factor',
    rows: factors.map(([factor]) => factor),
    groups: sharesOf(answer, metric).map(([share, label]) => ({
      label,
      values: factors.map(([, one]) => ({
        value: one[share],
        low: one[`${share}Low`],
        high: one[`${share}High`],
      })),
    })),
    style: 'bars' as const,
  };
  return { name: `sensitivity-${metric}`, kind: 'rows', chart };
}

/** Along the parameter if there is one alone, and otherwise along the search. */
function trailFigure(
  { ranges }: StudyRecord,
  { trail, targets, value }: TuneAnswer,
  { metric, aim, tolerance = 0 }: Goal,
  goal: number,
): Figure {
  const isAlone = ranges.length === 1;
  const points = trail.map(({ values, means }, index) => ({
    x: isAlone ? values[0]! : index + 1,
    y: means[goal]!,
  }));
  const { mean, low, high } = targets[metric]!;
  const ends = isAlone ? [ranges[0]!.low, ranges[0]!.high] : [1, trail.length];
  const target =
    typeof aim === 'number'
      ? ends.map((x) => ({ x, y: aim, low: aim - tolerance, high: aim + tolerance }))
      : [];
  const chart = {
    title: `The search for ${metric}`,
    xLabel: isAlone ? ranges[0]!.name : 'stage of the search',
    yLabel: `mean ${metric}`,
    isLog: isAlone && ranges[0]!.log,
    lines: [
      { label: 'as it then seemed', points, isScattered: isAlone },
      ...(target.length > 0 ? [{ label: 'target and tolerance', points: target }] : []),
      {
        label: 'the answer, on fresh seeds',
        points: [{ x: isAlone ? value : trail.length, y: mean, low, high }],
        isScattered: true,
      },
    ],
  };
  return { name: `search-${metric}`, kind: 'lines', chart };
}

function dataFigure({ bands, stepName, reading }: FitAnswer, { metric, steps, values }: Observed): Figure {
  const name = `fit-${metric}`;
  const title = `${metric}: the data and the fitted model`;
  const rows = bands[metric]!;
  const runs = `Median of ${runsText(rows)} of the fitted model`;
  if (!steps) {
    const groups = [
      {
        label: 'fitted model',
        values: rows.map(({ p05, p50, p95 }) => ({ value: p50!, low: p05, high: p95 })),
      },
      { label: 'data', values: [{ value: values[0]! }] },
    ];
    const note = `${runs}, from 5% to 95%`;
    return {
      name,
      kind: 'rows',
      chart: { title, note, valueLabel: metric, rowLabel: '', rows: ['at the end'], groups, style: 'dots' },
    };
  }
  const lines = [
    { label: 'fitted model', points: rows.map(bandPoint) },
    {
      label: 'data',
      color: DATA_COLOR,
      isScattered: true,
      points: steps.map((x, index) => ({ x, y: values[index]! })),
    },
  ];
  const note = `${runs}, with bands from 25% to 75% and from 5% to 95%`;
  const xLabel = timeLabel(stepName, reading);
  return { name, kind: 'lines', chart: { title, note, xLabel, yLabel: metric, lines } };
}

/** Where the data count in steps, their own heading names the axis. */
function timeLabel(stepName: string, reading: FitAnswer['reading']): string {
  if (!reading?.time) return stepName;
  const scale = scaleText(reading.time);
  return scale === '' ? reading.time.column : stepName + scale;
}

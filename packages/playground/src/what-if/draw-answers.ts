import type { Model } from '@sims/core';
import { countOf, formatNumber, listOf } from '@sims/core/internal';
import {
  cellText,
  distributionFigures,
  estimateFigures,
  figureSvg,
  seriesFigures,
  shownMetrics,
  type Figure,
  type Results,
} from '@sims/report/figures';
import { labelsOf } from './labels';
import type { Answer } from './question';
import { seriesOf } from './series';

/** Between two charts, as in the style sheet. */
const GAP = 16;
/** The narrowest that a chart gets, to make room for another beside it. */
const LEAST_WIDTH = { overTime: 420, metric: 330 };

type Summarized = Answer & { readonly sweep: Results };

/** Some answers, ready to be shown. */
export interface Drawn {
  /** What a reader must know of each answer's runs. */
  readonly faults: readonly (readonly string[])[];
  readonly sections: readonly (Charts | Means)[];
}

export interface Charts {
  readonly heading: string;
  readonly columns: number;
  readonly charts: readonly { readonly name: string; readonly alt: string; readonly svg: string }[];
}

/** A row for each metric, and a column for each point. */
export interface Means {
  readonly heading: string;
  readonly points: readonly string[];
  readonly rows: readonly { readonly metric: string; readonly cells: readonly string[] }[];
}

/** Answers that vary the same name, or none, share their charts. */
export function drawAnswers(model: Model, answers: readonly Summarized[], width: number): Drawn {
  const labels = labelsOf(model, answers);
  const labelled = answers.map((answer, index) => ({ ...answer, label: labels[index]! }));
  const variedNames = new Set(answers.map(({ question }) => question.vary?.name));
  const sections = [...variedNames].flatMap((name) => {
    const group = labelled.filter(({ question }) => question.vary?.name === name);
    return sectionsOf(model, answers.length > 1 ? sideBySide(group) : answers[0]!.sweep, name, width);
  });
  return { sections, faults: answers.map(({ sweep }) => faultsOf(sweep)) };
}

/** As one sweep that varies `preset`, to which a report gives a colour each. */
function sideBySide(answers: readonly { readonly label: string; readonly sweep: Results }[]): Results {
  const first = answers[0]!.sweep;
  const points: Results['points'][number][] = [];
  const runs = [];
  for (const { label, sweep } of answers) {
    for (const run of sweep.runs) runs.push({ ...run, point: points.length + run.point });
    for (const point of sweep.points) points.push({ ...point, values: [label, ...point.values] });
  }
  const varied = first.record.vary.map(
    ([name]) => [name, [...new Set(answers.flatMap(({ sweep }) => sweep.record.vary[0]![1]))]] as const,
  );
  const vary = [['preset', answers.map(({ label }) => label)] as const, ...varied];
  const measured = first.metrics.filter((name) => answers.some(({ sweep }) => sweep.measured.includes(name)));
  return { ...first, record: { ...first.record, vary }, points, runs, measured };
}

function sectionsOf(
  model: Model,
  sweep: Results,
  varied: string | undefined,
  width: number,
): Drawn['sections'] {
  const metrics = metricsOf(sweep);
  if (metrics.length === 0) return [];
  const chartsOf = (heading: string, figures: readonly Figure[], least: number): Charts[] =>
    figures.length > 0 ? [layOut(heading, figures, width, least)] : [];
  if (varied !== undefined)
    return [
      ...chartsOf(`Against ${varied}`, estimateFigures(sweep, metrics, 'estimates'), LEAST_WIDTH.metric),
      meansOf(`Means by ${varied}, with 95% intervals`, sweep, metrics),
    ];
  return [
    ...chartsOf('Over time', overTime(model, sweep), LEAST_WIDTH.overTime),
    meansOf('Means, with 95% intervals', sweep, metrics),
    ...chartsOf('Distributions', distributionFigures(sweep, metrics), LEAST_WIDTH.metric),
  ];
}

/** One that no seed changes mostly repeats a parameter, so it comes last. */
function metricsOf(sweep: Results): string[] {
  const shown = shownMetrics({ ...sweep, record: { ...sweep.record, shown: undefined } });
  const spread = shown.filter((name) => sweep.points.some(({ estimates }) => estimates[name]!.sd));
  return [...new Set([...spread, ...shown])];
}

/** Under the names that the charts of one run have. */
function overTime(model: Model, sweep: Results): Figure[] {
  const series = seriesOf(model);
  const points = sweep.points.map((point) => ({
    ...point,
    series: Object.fromEntries(series.map(({ column, metric }) => [column, point.series![metric]!])),
  }));
  const probes = { derived: [], every: 1, counts: [], series: series.map(({ column }) => column) };
  return seriesFigures({ ...sweep, points, record: { ...sweep.record, probes } });
}

function layOut(heading: string, figures: readonly Figure[], room: number, least: number): Charts {
  const columns = Math.max(1, Math.floor((room + GAP) / (least + GAP)));
  const width = Math.floor((room + GAP) / columns - GAP);
  const charts = figures.map((figure) => ({
    name: figure.name,
    alt: altOf(figure),
    svg: figureSvg(figure, { width }),
  }));
  return { heading, columns, charts };
}

/** The table of means has the numbers of the other charts. */
function altOf(figure: Figure): string {
  const { title = '' } = figure.chart;
  if (figure.kind === 'histogram') return `The distribution of ${title}.`;
  if (figure.kind !== 'lines') return `The mean of ${title}.`;
  const { note = '', lines, xLabel } = figure.chart;
  const courses = lines.map(({ label, points }) => {
    const drawn = points.filter(({ y }) => Number.isFinite(y));
    const ends = drawn.filter((_, index) => index === 0 || index === drawn.length - 1);
    const values = ends.map(({ x, y }) => `${formatNumber(y)} at ${xLabel} ${x}`);
    return [label, listOf(values)].filter(Boolean).join(' is ');
  });
  return [title, note, ...courses].map((sentence) => `${sentence}.`).join(' ');
}

/** After the metrics that are drawn come those that are the same in every run, such as a game that is always won. */
function meansOf(heading: string, { points, measured }: Results, drawn: readonly string[]): Means {
  const rows = [...new Set([...drawn, ...measured])].map((metric) => ({
    metric,
    cells: points.map(({ estimates, runs }) => cellText(estimates[metric]!, runs)),
  }));
  return { heading, rows, points: points.map(({ values }) => values.join(', ') || 'mean') };
}

function faultsOf({ errors, firstError, points, record, stepName }: Results): string[] {
  const faults: string[] = [];
  if (firstError)
    faults.push(
      `Left out: ${countOf(errors, 'run')} that failed. The first, with seed ${firstError.seed}: ${firstError.error!}`,
    );
  const cutOff = points.reduce((sum, point) => sum + (point.cutOff ?? 0), 0);
  if (cutOff > 0)
    faults.push(
      `${countOf(cutOff, 'run')} had not ended at ${stepName} ${formatNumber(record.maxSteps!)}, and the numbers are those of that ${stepName}. "Most steps" sets the limit.`,
    );
  return faults;
}

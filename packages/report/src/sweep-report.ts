import { countOf, formatNumber, listOf } from '@sims/core/internal';
import type { Sweep } from '@sims/experiment';
import { basename } from 'node:path';
import { countFigures } from './figures/count-figures';
import { distributionFigures } from './figures/distribution-figures';
import { estimateFigures } from './figures/estimate-figures';
import type { Figure } from './figures/figure';
import { axesOf, pointName } from './figures/point-names';
import { seriesFigures } from './figures/series-figures';
import { modelName } from './model-name';
import type { Block, Inline, Report } from './report';
import { imprecisionOf } from './tables/shortfall';
import { shownMetrics } from './tables/shown-metrics';
import { countTables, estimateTables } from './tables/sweep-tables';
import type { Table } from './tables/table';

// Past these, a page is slow to open, and the CSV files serve better.
const MOST_MARKS = 40_000;
const MOST_CHARTS = 120;
const MOST_CHARTS_OVER_TIME = 48;
const MOST_CELLS = 100_000;

const ADVICE_TO_PAIR: Block = {
  text: [
    'Each preset met seeds of its own. With ',
    { code: '--paired' },
    ' they meet the same, and their differences are shown.',
  ],
};

/** What a report shows, beside what it always does. */
export interface ReportOptions {
  /** Default: those that the terminal shows. */
  readonly metrics?: readonly string[];
  /** They follow the first paragraph: the command that repeats the sweep, say. */
  readonly preface?: readonly Block[];
  /** The path of a run's plot from the page, if the sweep has drawn them. */
  readonly plotOf?: (point: number, replicate: number) => string;
}

/** A report that suits the plan, for a page that lies in the sweep's folder. */
export function sweepReport(
  sweep: Sweep,
  { metrics: asked, preface = [], plotOf }: ReportOptions = {},
): Report {
  const { record, points, errors, firstError, files } = sweep;
  const names = record.vary.map(([name]) => name);
  const runs = points.reduce((sum, point) => sum + point.runs, errors);
  const model = modelName(record.model);
  const links = files.flatMap((file, index) => [index > 0 ? ', ' : '', { link: file, text: file }]);
  const imprecision = imprecisionOf(sweep);
  const failure = firstError && [
    `${countOf(errors, 'run')} failed, and are left out. The first, with seed `,
    { code: firstError.seed },
    `: ${firstError.error!}`,
  ];
  return {
    title: names.length > 0 ? `${model}, by ${listOf(names)}` : model,
    blocks: [
      { text: [`${countOf(runs, 'run')} at ${countOf(points.length, 'point')}, in `, ...links, '.'] },
      ...preface,
      ...(failure ? [{ text: failure, isFault: true }] : []),
      ...(imprecision ? [{ text: [imprecision.text], isFault: true }] : []),
      ...section('Over time', seriesFigures(sweep), MOST_CHARTS_OVER_TIME, []),
      ...estimateSections(sweep, asked),
      ...section('Counts', countFigures(sweep), MOST_CHARTS_OVER_TIME, countTables(sweep)),
      ...section('Plots', [], 0, plotOf ? [plotsTable(sweep, plotOf)] : []),
    ],
  };
}

function estimateSections(sweep: Sweep, asked: readonly string[] | undefined): Block[] {
  const { points, record, measured } = sweep;
  const shown = shownMetrics(sweep, asked);
  const tables = estimateTables(sweep, (asked ?? record.shown) ? shown : measured);
  if (points.length === 1)
    return section('Distributions', distributionFigures(sweep, shown), MOST_CHARTS, tables);

  const drawn = shown.slice(0, Math.max(1, MOST_MARKS / points.length));
  const isCut = drawn.length < shown.length;
  const unpaired = record.presets && !record.paired;
  return [
    ...section('Means', estimateFigures(sweep, drawn, 'estimates'), MOST_CHARTS, tables.slice(0, 1), isCut),
    ...section(
      'Paired differences from the first point',
      estimateFigures(sweep, drawn, 'differences'),
      MOST_CHARTS,
      tables.slice(1),
      isCut,
    ),
    ...(unpaired ? [ADVICE_TO_PAIR] : []),
  ];
}

/** Nothing, if it would be empty. */
function section(
  heading: string,
  figures: Figure[],
  most: number,
  tables: readonly Table<Inline>[],
  isCut = false,
): Block[] {
  if (figures.length + tables.length === 0) return [];
  const tooMany = { text: ['There are too many charts to draw them all. The CSV files have every figure.'] };
  return [
    { heading },
    { figures: figures.slice(0, most) },
    ...(isCut || figures.length > most ? [tooMany] : []),
    ...tables.flatMap((table) => {
      const rows = table.rows.slice(0, MOST_CELLS / table.headings.length);
      const cut = `: the first ${formatNumber(rows.length)} of ${formatNumber(table.rows.length)} rows`;
      const caption = table.title + (rows.length < table.rows.length ? cut : '');
      return [...(caption === heading ? [] : [{ text: [caption] }]), { table: { ...table, rows } }];
    }),
  ];
}

function plotsTable(sweep: Sweep, plotOf: NonNullable<ReportOptions['plotOf']>): Table<Inline> {
  const axes = axesOf(sweep);
  const rows: Inline[][] = [];
  for (const { point: index, replicate, seed, error } of sweep.runs) {
    const point = sweep.points[index]!;
    const link = plotOf(index, replicate);
    if (error === undefined)
      rows.push([
        ...(axes.length > 0 ? [pointName(point, axes)] : []),
        { code: seed },
        { link, text: basename(link) },
      ]);
  }
  const headings = [...(axes.length > 0 ? ['point'] : []), 'seed', 'plot'];
  return { title: "Each run's last position", headings, rows, labels: headings.length };
}

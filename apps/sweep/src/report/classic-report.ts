import { countOf } from '@sims/core';
import { pooledMean, type PointSummary, type Run, type Sweep } from '@sims/experiment';
import { heatMap, lineChart } from '@sims/plot/charts';
import { shellCommand } from '@sims/files';
import { CAUSE_LABELS } from '@sims/zombie-sim';
import { plotName } from '../plot-name';
import { code, reportPage, table } from './page';
import { repeatCommand, sharedSettings } from './repeat-command';

const COLUMNS = ['initialHumans', 'initialZombies', 'finalHumans', 'finalZombies'];

const anchorOf = ({ values }: PointSummary): string => `h${values.join('-z')}`;

/** The classic sweep's own two files, by name. */
export function classicFiles(sweep: Sweep): Record<string, string> {
  const columns = COLUMNS.map((name) => sweep.metrics.indexOf(name));
  const runs = Array.from(sweep.runs, (run): Run => ({
    ...run,
    values: columns.map((column) => run.values[column]),
  }));
  const { replicates } = sweep.record;
  return {
    'populations.csv': [COLUMNS, ...runs.map(({ values }) => values)]
      .map((line) => `${line.join()}\n`)
      .join(''),
    'report.html': reportPage('Zombie outbreak: the classic sweep', [
      `<p>${countOf(runs.length, 'run')}, in <a href="populations.csv">populations.csv</a>. Repeat them with ${code(repeatCommand(sweep))}</p>`,
      '<h2>Who is left</h2>',
      `<p>Each cell is ${replicates > 1 ? `the mean of ${replicates} runs` : 'one run'}. Click it for its plots, and the commands that repeat them.</p>`,
      finalCounts(sweep, 'finalHumans', 'Final humans'),
      finalCounts(sweep, 'finalZombies', 'Final zombies'),
      '<h2>Deaths by cause</h2>',
      causesTable(sweep),
      causesChart(sweep),
      '<h2>Every run</h2>',
      runsTable(sweep, runs),
    ]),
  };
}

function finalCounts({ points }: Sweep, metric: string, title: string): string {
  const cells = points.map((point) => ({
    x: Number(point.values[0]),
    y: Number(point.values[1]),
    value: point.estimates[metric]!.mean!,
    href: `#${anchorOf(point)}`,
  }));
  return heatMap({
    title,
    xLabel: 'initial humans',
    yLabel: 'initial zombies',
    valueLabel: title.toLowerCase(),
    cells,
  });
}

function causesTable({ points }: Sweep): string {
  const rows = Object.entries(CAUSE_LABELS).map(([cause, label]) => [
    `${cause === 'slain' || cause === 'diedOfBites' ? 'Zombies' : 'Humans'} ${label.replace(/^died/, 'who died')}`,
    pooledMean(points, cause).toFixed(2),
  ]);
  return table(['Cause', 'Mean a run'], rows);
}

function causesChart({ record, points }: Sweep): string {
  const [, counts] = record.vary[0]!;
  const lines = Object.entries(CAUSE_LABELS).map(([cause, label]) => ({
    label,
    points: counts.map((humans) => ({
      x: Number(humans),
      y: pooledMean(
        points.filter(({ values }) => values[0] === humans),
        cause,
      ),
    })),
  }));
  return lineChart({
    title: 'Causes, over all counts of zombies',
    xLabel: 'initial humans',
    yLabel: 'mean a run',
    lines,
  });
}

function runsTable(sweep: Sweep, runs: readonly Run[]): string {
  const settings = sharedSettings(sweep);
  const headings = ['Humans', 'Zombies', 'Final humans', 'Final zombies'].map(
    (name) => `<th class="number">${name}</th>`,
  );
  const lines = runs.map(({ point: index, replicate, seed, values }) => {
    const point = sweep.points[index]!;
    const [humans, zombies] = point.values;
    const numbers = values.map((value) => `<td class="number">${String(value)}</td>`);
    const name = plotName('classic', { humans, zombies }, replicate);
    const command = shellCommand([
      'sims',
      'zombie',
      ...point.values.map(String),
      '--seed',
      seed,
      ...settings,
    ]);
    const id = replicate === 1 ? ` id="${anchorOf(point)}"` : '';
    return `<tr${id}>${numbers.join('')}<td><a href="plots/${name}">${name}</a></td><td>${code(command)}</td></tr>`;
  });
  return `<table><tr>${headings.join('')}<th>Plot</th><th>Command</th></tr>\n${lines.join('\n')}</table>`;
}

import { countOf } from '@sims/core';
import { meanMetrics, type CheckedPlan, type Point, type Row } from '@sims/experiment';
import { heatMap, lineChart } from '@sims/plot/charts';
import { setOptions, shellCommand } from '@sims/terminal';
import { CAUSE_LABELS } from '@sims/zombie-sim';
import { code, reportPage } from '../report-page';
import { plotName } from './plot-name';

const countsOf = ({ values }: Point): [humans: number, zombies: number] => [
  Number(values.humans),
  Number(values.zombies),
];
const anchorOf = (point: Point): string => `h${countsOf(point).join('-z')}`;

/** The page of a finished classic sweep. */
export function classicReport(plan: CheckedPlan, rows: readonly Row[], seed: string): string {
  const shared = Object.entries(plan.points[0]!.changes).filter(
    ([name]) => name !== 'humans' && name !== 'zombies',
  );
  const settings = setOptions(Object.fromEntries(shared));
  const replicates = plan.replicates > 1 ? ['--replicates', String(plan.replicates)] : [];
  const command = shellCommand(['sims-sweep', '--seed', seed, ...replicates, ...settings]);
  const cellMeaning = plan.replicates > 1 ? `the mean of ${plan.replicates} runs` : 'one run';
  return reportPage('Zombie outbreak: the classic sweep', [
    `<p>${countOf(plan.runs, 'run')}, in <a href="populations.csv">populations.csv</a>. Repeat them with ${code(command)}</p>`,
    '<h2>Who is left</h2>',
    `<p>Each cell is ${cellMeaning}. Click it for its plots, and the commands that repeat them.</p>`,
    finalCounts(plan, rows, 'finalHumans', 'Final humans'),
    finalCounts(plan, rows, 'finalZombies', 'Final zombies'),
    '<h2>Deaths by cause</h2>',
    causesTable(rows),
    causesChart(rows),
    '<h2>Every run</h2>',
    runsTable(rows, settings),
  ]);
}

function finalCounts(
  { points, replicates }: CheckedPlan,
  rows: readonly Row[],
  metric: string,
  title: string,
): string {
  const cells = points.map((point, index) => {
    const [x, y] = countsOf(point);
    const value = meanMetrics(rows.slice(index * replicates, (index + 1) * replicates))[metric]!;
    return { x, y, value, href: `#${anchorOf(point)}` };
  });
  return heatMap({
    title,
    xLabel: 'initial humans',
    yLabel: 'initial zombies',
    valueLabel: title.toLowerCase(),
    cells,
  });
}

function causesTable(rows: readonly Row[]): string {
  const means = meanMetrics(rows);
  const lines = Object.entries(CAUSE_LABELS).map(([cause, label]) => {
    const who = cause === 'slain' || cause === 'diedOfBites' ? 'Zombies' : 'Humans';
    return `<tr><td>${who}</td><td>${label}</td><td class="number">${means[cause]!.toFixed(2)}</td></tr>`;
  });
  return `<table><tr><th>Who</th><th>Cause</th><th class="number">Mean a run</th></tr>${lines.join('')}</table>`;
}

function causesChart(rows: readonly Row[]): string {
  const humansOf = ({ point }: Row): number => countsOf(point)[0];
  const columns = [...new Set(rows.map(humansOf))].map((x) => ({
    x,
    means: meanMetrics(rows.filter((row) => humansOf(row) === x)),
  }));
  const lines = Object.entries(CAUSE_LABELS).map(([cause, label]) => ({
    label,
    points: columns.map(({ x, means }) => ({ x, y: means[cause]! })),
  }));
  return lineChart({
    title: 'Causes, over all counts of zombies',
    xLabel: 'initial humans',
    yLabel: 'mean a run',
    lines,
  });
}

function runsTable(rows: readonly Row[], settings: readonly string[]): string {
  const headings = ['Humans', 'Zombies', 'Final humans', 'Final zombies'].map(
    (name) => `<th class="number">${name}</th>`,
  );
  const lines = rows.map(({ point, replicate, seed, metrics }) => {
    const counts = countsOf(point);
    const numbers = [...counts, metrics.finalHumans, metrics.finalZombies].map(
      (value) => `<td class="number">${String(value)}</td>`,
    );
    const name = plotName(...counts, replicate);
    const command = shellCommand(['sims', 'zombie', ...counts.map(String), '--seed', seed, ...settings]);
    const id = replicate === 1 ? ` id="${anchorOf(point)}"` : '';
    return `<tr${id}>${numbers.join('')}<td><a href="plots/${name}">${name}</a></td><td>${code(command)}</td></tr>`;
  });
  return `<table><tr>${headings.join('')}<th>Plot</th><th>Command</th></tr>\n${lines.join('\n')}</table>`;
}

import { countOf } from '@sims/core/internal';
import type { PointSummary, Run, Sweep } from '@sims/experiment';
import { pooledMean } from '@sims/experiment/internal';
import { shellCommand } from '@sims/files';
import type { Figure, Report } from '@sims/report';
import type { Inline, Table } from '@sims/report/internal';
import { CAUSE_LABELS } from '@sims/zombie-sim/internal';
import { plotName } from './plot-name';
import { repeatBlocks, sharedSettings } from './repeat-command';

const COLUMNS = ['initialHumans', 'initialZombies', 'finalHumans', 'finalZombies'];

const anchorOf = ({ values }: PointSummary): string => `h${values.join('-z')}`;

function populationsOf({ metrics }: Sweep, { values }: Run): string[] {
  return COLUMNS.map((name) => String(values[metrics.indexOf(name)] ?? ''));
}

export function populationsCsv(sweep: Sweep): string {
  return [COLUMNS, ...Array.from(sweep.runs, (run) => populationsOf(sweep, run))]
    .map((line) => `${line.join()}\n`)
    .join('');
}

export function classicReport(sweep: Sweep): Report {
  const { replicates } = sweep.record;
  const runs = runsTable(sweep);
  const cell = replicates > 1 ? `the mean of ${replicates} runs` : 'one run';
  return {
    title: 'Zombie outbreak: the classic sweep',
    blocks: [
      {
        text: [
          `${countOf(runs.rows.length, 'run')}, in `,
          { link: 'populations.csv', text: 'populations.csv' },
          '.',
        ],
      },
      ...repeatBlocks(sweep),
      { heading: 'Who is left' },
      { text: [`Each cell is ${cell}. Click it for its plots, and the commands that repeat them.`] },
      {
        figures: [
          finalCounts(sweep, 'finalHumans', 'Final humans'),
          finalCounts(sweep, 'finalZombies', 'Final zombies'),
        ],
      },
      { heading: 'Deaths by cause' },
      { table: causesTable(sweep) },
      { figures: [causesFigure(sweep)] },
      { heading: runs.title },
      { table: runs },
    ],
  };
}

function finalCounts({ points }: Sweep, metric: string, title: string): Figure {
  const cells = points.map((point) => ({
    x: Number(point.values[0]),
    y: Number(point.values[1]),
    value: point.estimates[metric]!.mean!,
    href: `#${anchorOf(point)}`,
  }));
  const chart = {
    title,
    xLabel: 'initial humans',
    yLabel: 'initial zombies',
    valueLabel: title.toLowerCase(),
    cells,
  };
  return { name: `mean-${metric}`, kind: 'heat', chart };
}

function causesTable({ points }: Sweep): Table {
  const rows = Object.entries(CAUSE_LABELS).map(([cause, label]) => [
    `${cause === 'slain' || cause === 'diedOfBites' ? 'Zombies' : 'Humans'} ${label.replace(/^died/, 'who died')}`,
    pooledMean(points, cause).toFixed(2),
  ]);
  return { title: 'Causes', headings: ['Cause', 'Mean a run'], rows, labels: 1 };
}

function causesFigure({ record, points }: Sweep): Figure {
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
  const chart = {
    title: 'Causes, over all counts of zombies',
    xLabel: 'initial humans',
    yLabel: 'mean deaths in a run',
    lines,
  };
  return { name: 'causes', kind: 'lines', chart };
}

function runsTable(sweep: Sweep): Table<Inline> {
  const settings = sharedSettings(sweep);
  const rows = Array.from(sweep.runs, (run): Inline[] => {
    const point = sweep.points[run.point]!;
    const [humans = '', ...others] = populationsOf(sweep, run);
    const name = plotName(sweep.record, run.point, run.replicate);
    return [
      run.replicate === 1 ? { anchor: anchorOf(point), text: humans } : humans,
      ...others,
      { link: `plots/${name}`, text: name },
      {
        code: shellCommand(['sims', 'zombie', ...point.values.map(String), '--seed', run.seed, ...settings]),
      },
    ];
  });
  return {
    title: 'Every run',
    headings: ['Humans', 'Zombies', 'Final humans', 'Final zombies', 'Plot', 'Command'],
    rows,
    labels: 1,
  };
}

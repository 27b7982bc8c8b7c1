import { formatNumber } from '@sims/core/internal';
import type { Run } from '@sims/experiment';
import { binsOf } from '@sims/experiment/portable';
import type { Results } from '../results';
import type { Figure } from './figure';
import { axesOf, pointName } from './point-names';

/** More would not change its shape. */
const MOST_RUNS_IN_HISTOGRAM = 50_000;

/** A histogram of each metric. Those of a few points lie over each other, in the same bins. */
export function distributionFigures(sweep: Results, metrics: readonly string[]): Figure[] {
  const sample: Run[] = [];
  for (const run of sweep.runs) {
    sample.push(run);
    if (sample.length === MOST_RUNS_IN_HISTOGRAM) break;
  }
  const isCut = sweep.points.reduce((sum, { runs }) => sum + runs, 0) > sample.length;
  const yLabel = isCut ? `runs, of the first ${formatNumber(sample.length)}` : 'runs';
  const axes = axesOf(sweep);
  return metrics.map((metric) => {
    const column = sweep.metrics.indexOf(metric);
    const numbersOfPoints = sweep.points.map((): number[] => []);
    for (const { point, values } of sample) {
      const cell = values[column];
      if (cell !== undefined && typeof cell !== 'string') numbersOfPoints[point]!.push(Number(cell));
    }
    const shared = binsOf(numbersOfPoints.flat());
    const bins = sweep.points.flatMap((point, index) => {
      const group = pointName(point, axes) || undefined;
      const own = shared.map((bin) => ({ ...bin, count: 0, group }));
      for (const number of numbersOfPoints[index]!)
        (own.find(({ to }) => number < to) ?? own.at(-1)!).count++;
      return own;
    });
    const chart = { title: metric, xLabel: metric, yLabel, bins };
    return { name: `distribution-${metric}`, kind: 'histogram', chart };
  });
}

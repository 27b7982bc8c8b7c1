import type { Scene, Simulation } from '@sims/core';
import { lineChart } from '@sims/plot/charts';
import { chartsOf, rowOf, type Row, type TimeChart } from './charts-of';
import type { Chart } from './frame';

const MOST_POINTS = 300;
const SHORTEST_AXIS = 50;

/** A run's series, or else its metrics, step by step. */
export class TimeCharts {
  private readonly rows: Row[];
  private readonly charts: TimeChart[];

  constructor(private readonly run: Simulation) {
    const row = (): Row => rowOf(run.model, run.metrics());
    this.rows = [row()];
    run.onChange(({ type }) => (type === 'undo' ? this.rows.pop() : this.rows.push(row())));
    this.charts = chartsOf(run.model, this.latest);
  }

  get latest(): Row {
    return this.rows.at(-1)!;
  }

  /** A line has the colour of the scene's layer of its name. */
  draw(scene: Scene | undefined): Chart[] {
    const { model, params } = this.run;
    const { length } = this.rows;
    const every = Math.ceil(length / MOST_POINTS);
    const steps = [...this.rows.keys()].filter((step) => step % every === 0 || step === length - 1);
    // A very long run would stay a speck at the left for most of the time that anyone watches.
    const room = Math.min(model.show.mostSteps?.(params) ?? Infinity, Math.max(SHORTEST_AXIS, 2 * length));
    const end = Math.max(1, length - 1, room);
    const moments = (model.show.moments?.(params) ?? [])
      .filter(({ step }) => step <= end)
      .map(({ step, label }) => ({ x: step, label }));
    return this.charts.map(([title, columns]) => {
      const lines = columns.map((column) => {
        const color = scene?.layers.find(({ label }) => label === column)?.color;
        const points = steps.map((x) => ({ x, y: heightOf(this.rows[x]![column]) }));
        const label = color === undefined && columns.length > 1 ? column : undefined;
        return { color, label, points };
      });
      const values = lines.flatMap(({ points }) => points.map(({ y }) => y)).filter(Number.isFinite);
      const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
      const svg = lineChart({
        xLabel: model.show.stepName ?? 'step',
        yLabel: columns.join(', '),
        lines,
        moments,
        xRange: [0, end],
        yRange: [low, high > low ? high : 1],
      });
      return { title, columns, svg };
    });
  }
}

/** NaN, where the line breaks, for anything that cannot be drawn. */
function heightOf(value: unknown): number {
  const height = Number(value ?? NaN);
  return Number.isFinite(height) ? height : NaN;
}

import { SimsError } from '@sims/core';
import { quote } from '@sims/core/internal';
import type { CheckedPlan } from '../plan/plan';
import { runSeed } from '../plan/seeds';
import { batchOf } from '../run/batch';
import type { ModelHost } from '../run/model-host';
import { cellsOf, traceOf, type Outcome } from '../run/outcome';

const MOST_PILOT_RUNS = 8;
const PILOT_MILLISECONDS = 500;

/** The names that a run of a plan's model has. */
export interface RunNames {
  readonly metrics: readonly string[];
  /** Those of the metrics that are text. */
  readonly texts: readonly string[];
  /** The dotted names of its parameters at their defaults. */
  readonly params: readonly string[];
  /** The columns of its own series, which an expression has as `series.NAME`. */
  readonly series: readonly string[];
}

/** Tells what a plan's runs will be like. Where the model does not say, it does a few to find out. */
export class Pilot {
  private outcomes: Outcome[] | undefined;

  constructor(
    private readonly plan: CheckedPlan,
    private readonly host: ModelHost,
  ) {}

  /** A function's metrics are those of its first run that succeeds. */
  async names(): Promise<RunNames> {
    const { record, points } = this.plan;
    const {
      metrics: specs,
      paramNames: params,
      seriesNames: series = [],
    } = await this.host.describe(record.model);
    if (specs) {
      const metrics = record.metrics!;
      return { metrics, texts: metrics.filter((name) => specs[name]!.kind === 'text'), params, series };
    }

    const outcomes = await this.run();
    const cells = outcomes.map(cellsOf).find(Boolean);
    if (!cells) {
      const seed = quote(runSeed(points[0]!.key, 1));
      throw new SimsError(
        'RUN_FAILED',
        `Every pilot run failed. The first, with seed ${seed}: ${outcomes[0] as string}`,
      );
    }
    const texts = Object.entries(cells).filter(([, value]) => typeof value === 'string' && value !== '');
    return { metrics: Object.keys(cells), texts: texts.map(([name]) => name), params, series };
  }

  /** For each point, the steps of its longest run. */
  async lengths(): Promise<number[]> {
    const declared = this.plan.resolution.points.map(({ mostSteps }) => mostSteps);
    const outcomes = declared.includes(undefined) ? await this.run() : [];
    const longest = Math.max(0, ...outcomes.map((outcome) => traceOf(outcome)?.steps ?? 0));
    return declared.map((steps) => steps ?? longest);
  }

  /** The plan's first point, and then its last and some on the way back, as time allows. */
  private async run(): Promise<Outcome[]> {
    if (this.outcomes) return this.outcomes;
    const lastPoint = this.plan.points.length - 1;
    const fewestRuns = lastPoint > 0 ? 2 : 1;
    const probes = { derived: [], series: [], every: 1, counts: [] };
    const deadline = performance.now() + PILOT_MILLISECONDS;
    const outcomes: Outcome[] = [];
    for (let index = 0; index < MOST_PILOT_RUNS; index++) {
      const hasSucceeded = outcomes.some((outcome) => typeof outcome !== 'string');
      if (index >= fewestRuns && hasSucceeded && performance.now() > deadline) break;
      const point =
        index === 0 ? 0 : Math.round((lastPoint * (MOST_PILOT_RUNS - index)) / (MOST_PILOT_RUNS - 1));
      const batch = batchOf(this.plan, [{ point, replicates: [index + 1] }], 0);
      const result = await this.host.run({ ...batch, probes, isPilot: true });
      outcomes.push(...result.outcomes);
    }
    this.outcomes = outcomes;
    return outcomes;
  }
}

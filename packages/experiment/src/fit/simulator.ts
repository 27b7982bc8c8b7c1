import { SimsError } from '@sims/core';
import { formatNumber } from '@sims/core/internal';
import { max, min } from 'd3-array';
import { traceOf, type Outcome } from '../run/outcome';
import type { Evaluator } from '../study/evaluator';
import type { Observed } from '../study/fit-types';
import type { Trial, TrialResult } from '../study/round';
import type { Curves } from './curves';
import type { Particle } from './posterior';
import type { Place } from './region';

/** Runs the model, and gives what would have been observed of it. */
export class Simulator {
  private rounds = 0;
  /** For each observed value, its place in the series of a run. */
  private readonly positions: (number[] | undefined)[];

  constructor(
    private readonly observed: readonly Observed[],
    private readonly evaluator: Evaluator,
  ) {
    const { every = 1, steps: listed = [] } = evaluator.base.record.probes ?? {};
    const positions = new Map(listed.map((step, position) => [step, position]));
    this.positions = observed.map(({ steps }) => steps?.map((step) => positions.get(step) ?? step / every));
  }

  /** Leaves out what the model refuses, and runs that have no value for an observed cell. */
  async runAt(places: readonly Place[]): Promise<Particle[]> {
    const { evaluator } = this;
    const { space } = evaluator;
    this.rounds++;
    const round = this.rounds;
    const trials = await evaluator.allowed(
      places.map((place, index) => ({
        key: evaluator.keyOf(`round ${round} run ${index}`),
        values: space.valuesAt(place),
      })),
    );
    // The first round shows whether any run is as long as the data, before it starts if the model says.
    const declared = round === 1 ? await this.declaredSteps(trials) : undefined;
    if (declared !== undefined) this.requireSteps(declared);
    const results = await this.run(trials);
    if (round === 1 && declared === undefined)
      this.requireSteps(max(results, ({ outcomes }) => traceOf(outcomes[0]!)?.steps ?? 0)!);

    const rng = evaluator.rng(`cells ${round}`);
    return results.flatMap(({ values, outcomes }) => {
      const curves = this.curvesOf(outcomes[0]!);
      const place = space
        .placeOf(values)
        .map((share, axis) => share + (rng.float() - 0.5) * space.cellAt(axis, share));
      return curves.some((curve) => curve.some(Number.isNaN)) ? [] : { place, values, curves };
    });
  }

  /** A round in the folder that has other seeds was drawn by another method. It keeps its runs, and is passed over. */
  private async run(trials: readonly Trial[]): Promise<TrialResult[]> {
    const keys = new Set(trials.map(({ key }) => key));
    for (;;) {
      const results = await this.evaluator.run({ trials, replicates: 1 });
      if (results.length === 0 || results.some(({ key }) => keys.has(key))) return results;
    }
  }

  /** A run that has ended keeps its last value. */
  private curvesOf(outcome: Outcome): Curves {
    return this.observed.map(({ metric }, index) => {
      const last = Number(this.evaluator.valueOf(outcome, metric));
      const series = traceOf(outcome)?.series[index] ?? [];
      const valueAt = (position: number): number =>
        position < series.length ? Number(series[position] ?? NaN) : last;
      return this.positions[index]?.map(valueAt) ?? [last];
    });
  }

  /** The length of the longest of their runs, if the model tells it. */
  private async declaredSteps(trials: readonly Trial[]): Promise<number | undefined> {
    const { points } = await this.evaluator.resolve(trials);
    if (points.some(({ mostSteps }) => mostSteps === undefined)) return undefined;
    return Math.min(
      max(points, ({ mostSteps }) => mostSteps)!,
      this.evaluator.base.record.maxSteps ?? Infinity,
    );
  }

  private requireSteps(longest: number): void {
    const beyond = this.observed.flatMap(({ steps = [] }) => steps.filter((step) => step > longest));
    if (beyond.length === 0) return;
    const [first, last] = [min(beyond)!, max(beyond)!].map(formatNumber) as [string, string];
    const which = first === last ? `step ${first}` : `steps from ${first} to ${last}`;
    throw new SimsError(
      'INVALID_FILE',
      `The data have ${which}, beyond the run: none goes past step ${formatNumber(longest)}. Make the runs longer, or check --start and --step.`,
    );
  }
}

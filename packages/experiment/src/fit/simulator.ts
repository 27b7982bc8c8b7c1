import { SimsError } from '@sims/core';
import { formatNumber } from '@sims/core/internal';
import { max } from 'd3-array';
import { traceOf, type Outcome } from '../run/outcome';
import type { Evaluator } from '../study/evaluator';
import type { Observed } from '../study/fit-types';
import type { Trial } from '../study/round';
import type { Curves } from './discrepancy';

export interface Particle {
  /** A whole value is anywhere in its cell. */
  readonly place: readonly number[];
  readonly values: readonly number[];
  readonly curves: Curves;
}

/** Runs the model, and gives what would have been observed of it. */
export class Simulator {
  private rounds = 0;

  constructor(
    readonly observed: readonly Observed[],
    private readonly evaluator: Evaluator,
  ) {}

  /** Leaves out what the model refuses, and runs that have no value for an observed cell. */
  async runAt(places: readonly (readonly number[])[]): Promise<Particle[]> {
    const { evaluator } = this;
    const { space } = evaluator;
    this.rounds++;
    const round = this.rounds;
    const trials = await evaluator.allowed(
      places.map((place, index) => ({
        key: evaluator.keyOf(`${round} ${index}`),
        values: space.valuesAt(place),
      })),
    );
    // The first round shows whether any run is as long as the data, before it starts if the model says.
    const declared = round === 1 ? await this.declaredSteps(trials) : undefined;
    if (declared !== undefined) this.requireSteps(declared);
    const results = await evaluator.run({ trials, replicates: 1 });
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

  /** A run that has ended keeps its last value. */
  private curvesOf(outcome: Outcome): Curves {
    const { every = 1 } = this.evaluator.base.record.probes ?? {};
    return this.observed.map(({ metric, steps }, index) => {
      const last = Number(this.evaluator.valueOf(outcome, metric));
      const series = traceOf(outcome)?.series[index] ?? [];
      if (!steps) return [last];
      return steps.map((step) => (step / every < series.length ? Number(series[step / every] ?? NaN) : last));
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
    const [first, last] = [Math.min(...beyond), Math.max(...beyond)].map(formatNumber) as [string, string];
    const which = first === last ? `step ${first}` : `steps from ${first} to ${last}`;
    throw new SimsError(
      'INVALID_FILE',
      `The data have ${which}, beyond the run: none goes past step ${formatNumber(longest)}.`,
    );
  }
}

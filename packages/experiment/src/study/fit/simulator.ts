import { SimsError } from '@sims/core';
import { formatNumber } from '@sims/core/internal';
import { max } from 'd3-array';
import { traceOf, type Outcome } from '../../engine/batch';
import type { Lab } from '../lab';
import type { Curves } from './discrepancy';
import type { Observed } from './question';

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
    private readonly lab: Lab,
  ) {}

  /** Leaves out what the model refuses, and runs that have no value for an observed cell. */
  async runAt(places: readonly (readonly number[])[]): Promise<Particle[]> {
    const { lab } = this;
    const { space } = lab;
    const round = ++this.rounds;
    const trials = await lab.valid(
      places.map((place, index) => ({ key: lab.keyOf(`${round} ${index}`), values: space.valuesAt(place) })),
    );
    const known =
      round === 1
        ? (await lab.read(trials.map(({ values }) => values))).points.map(({ mostSteps }) => mostSteps)
        : [];
    if (round === 1 && !known.includes(undefined))
      this.requireSteps(Math.min(max(known as number[])!, lab.base.record.maxSteps ?? Infinity));
    const tried = await lab.run({ trials, replicates: 1 });
    if (known.includes(undefined))
      this.requireSteps(max(tried, ({ outcomes }) => traceOf(outcomes[0]!)?.steps ?? 0)!);

    const rng = lab.rng(`cells ${round}`);
    return tried.flatMap(({ values, outcomes }) => {
      const curves = this.curvesOf(outcomes[0]!);
      const place = space
        .placeOf(values)
        .map((share, axis) => share + (rng.float() - 0.5) * space.cellOf(axis));
      return curves.some((curve) => curve.some(Number.isNaN)) ? [] : { place, values, curves };
    });
  }

  /** A run that has ended keeps its last value. */
  private curvesOf(outcome: Outcome): Curves {
    const { every = 1 } = this.lab.base.record.probes ?? {};
    return this.observed.map(({ metric, steps }, index) => {
      const last = Number(this.lab.valueOf(outcome, metric));
      const series = traceOf(outcome)?.series[index] ?? [];
      return (
        steps?.map((step) => (step / every < series.length ? Number(series[step / every] ?? NaN) : last)) ?? [
          last,
        ]
      );
    });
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

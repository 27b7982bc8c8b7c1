import { mean, sum } from 'd3-array';
import { Regression } from '../study/regression';
import { clamp } from '../study/space';

/** One metric at one point. */
export interface Observation {
  readonly features: number[];
  readonly mean: number;
  /** Of one run. */
  readonly variance: number;
  readonly runs: number;
  readonly isShare: boolean;
}

/** How a metric's mean follows from some features. */
export interface Response {
  meanAt(features: number[]): number;
  /** The standard error of that. */
  errorAt(features: number[]): number;
  /** By how much the observations stray from it, beyond what their noise may well explain. */
  misfitAt(features: number[]): number;
  /** Of one run. */
  varianceAt(features: number[]): number;
  /** Makes it pass through a point that has been measured closely. */
  shiftTo(features: number[], measured: number): void;
}

export function responseOf(observations: readonly Observation[]): Response {
  const isChance =
    observations.every(({ isShare }) => isShare) && observations.some(({ variance }) => variance > 0);
  return isChance ? new ChanceResponse(observations) : new AmountResponse(observations);
}

/** The most that a variance from so few residuals is likely to be of the true one. */
const allowanceOf = ({ freedom }: Regression): number => 1 + 3 * Math.sqrt(2 / freedom);

class AmountResponse implements Response {
  private readonly regression: Regression;
  /** Taken out first, so that the regression's slight pull toward 0 does not matter. */
  private level: number;

  constructor(private readonly observations: readonly Observation[]) {
    this.level = mean(observations, (one) => one.mean)!;
    this.regression = new Regression(
      observations.map(({ features }) => features),
      observations.map((one) => [one.mean - this.level]),
    );
  }

  meanAt(features: number[]): number {
    return this.level + this.regression.predict(features)[0]!;
  }

  errorAt(features: number[]): number {
    return Math.sqrt(
      this.regression.residualVariances[0]! * Math.max(0, this.regression.leverageOf(features)),
    );
  }

  misfitAt(): number {
    const noise = mean(this.observations, ({ variance, runs }) => variance / runs)!;
    return Math.sqrt(
      Math.max(0, this.regression.residualVariances[0]! - allowanceOf(this.regression) * noise),
    );
  }

  varianceAt(): number {
    return mean(this.observations, ({ variance }) => variance)!;
  }

  shiftTo(features: number[], measured: number): void {
    this.level += measured - this.meanAt(features);
  }
}

const REWEIGHINGS = 12;
/** Of a run at the pooled share, added to each point so that one without any yes has odds too. */
const PRIOR_RUNS = 0.2;
const LEAST_CHANCE = 1e-5;

const chanceOf = (logOdds: number): number =>
  clamp(1 / (1 + Math.exp(-logOdds)), LEAST_CHANCE, 1 - LEAST_CHANCE);
const logOddsOf = (chance: number): number =>
  Math.log(Math.max(LEAST_CHANCE, chance) / Math.max(LEAST_CHANCE, 1 - chance));

/** Logistic regression: a chance that climbs from 0 to 1 is no quadratic, but its log odds nearly are. */
class ChanceResponse implements Response {
  private readonly regression: Regression;
  private readonly meanWeight: number;
  private shift = 0;

  constructor(observations: readonly Observation[]) {
    const pooled = sum(observations, (one) => one.mean * one.runs) / sum(observations, ({ runs }) => runs);
    const shares = observations.map(
      (one) => (one.mean * one.runs + PRIOR_RUNS * pooled) / (one.runs + PRIOR_RUNS),
    );
    let chances = shares.map((share) => (share + pooled) / 2);
    for (let turn = 1; ; turn++) {
      const weights = chances.map((chance, index) => observations[index]!.runs * chance * (1 - chance));
      const roots = weights.map(Math.sqrt);
      const regression = new Regression(
        observations.map(({ features }, index) => features.map((feature) => feature * roots[index]!)),
        chances.map((chance, index) => [
          roots[index]! * (logOddsOf(chance) + (shares[index]! - chance) / (chance * (1 - chance))),
        ]),
      );
      chances = observations.map(({ features }) => chanceOf(regression.predict(features)[0]!));
      if (turn < REWEIGHINGS) continue;
      this.regression = regression;
      this.meanWeight = mean(weights)!;
      return;
    }
  }

  meanAt(features: number[]): number {
    return chanceOf(this.shift + this.regression.predict(features)[0]!);
  }

  errorAt(features: number[]): number {
    const dispersion = Math.max(1, this.regression.residualVariances[0]!);
    return (
      this.varianceAt(features) * Math.sqrt(dispersion * Math.max(0, this.regression.leverageOf(features)))
    );
  }

  misfitAt(features: number[]): number {
    const excess = Math.max(0, this.regression.residualVariances[0]! - allowanceOf(this.regression));
    return this.varianceAt(features) * Math.sqrt(excess / this.meanWeight);
  }

  /** It is also how fast the chance changes with its log odds. */
  varianceAt(features: number[]): number {
    const chance = this.meanAt(features);
    return chance * (1 - chance);
  }

  shiftTo(features: number[], measured: number): void {
    this.shift += logOddsOf(measured) - logOddsOf(this.meanAt(features));
  }
}

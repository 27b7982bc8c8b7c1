import type { Goal } from '../study/tune-types';

/** Within this many tolerances a miss counts by its square, and beyond by its size: Huber's loss. */
const KNEE = 0.25;
/** Each target counts for this much of the one before, so that a tie has a loser. */
const WEIGHT_OF_NEXT = 0.8;

/** How far some means are from the goals. As a large miss counts only by its size, one target gives way, and not all a little. */
export class Aims {
  /** `tolerances` has one for each goal. */
  constructor(
    readonly goals: readonly Goal[],
    readonly tolerances: readonly number[],
  ) {}

  get areTargets(): boolean {
    return typeof this.goals[0]!.aim === 'number';
  }

  /** In tolerances. 0 for a metric to maximise or minimise. */
  missesOf(means: readonly number[]): number[] {
    return this.goals.map(({ aim }, index) =>
      typeof aim === 'number' ? (means[index]! - aim) / this.tolerances[index]! : 0,
    );
  }

  /** Numbers whose squares add up to the loss of some targets. */
  residualsOf(means: readonly number[]): number[] {
    return this.missesOf(means).map((miss, index) => {
      const size = Math.abs(miss);
      const loss = size < KNEE ? (size * size) / (2 * KNEE) : size - KNEE / 2;
      return Math.sign(miss) * Math.sqrt(WEIGHT_OF_NEXT ** index * loss);
    });
  }

  /** In tolerances. Lower is better. */
  lossOf(means: readonly number[]): number {
    if (this.areTargets)
      return this.residualsOf(means).reduce((sum, residual) => sum + residual * residual, 0);
    return ((this.goals[0]!.aim === 'most' ? -1 : 1) * means[0]!) / this.tolerances[0]!;
  }

  /** The standard error to which each mean should be known: `share` of its tolerance, or more if it is far off. */
  needsAt(means: readonly number[], share: number): number[] {
    return this.missesOf(means).map(
      (miss, index) => this.tolerances[index]! * Math.max(share, Math.abs(miss) / 20),
    );
  }
}

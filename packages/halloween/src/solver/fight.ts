import { CRUMB, healthAfter } from '../entities/monster';
import type { Target, Throw } from './position';

/** Throws at one home, and what they cost. It is the solver's own copy of the rules, tested against `Game`. */
export class Fight {
  readonly healths: number[];
  toll = 0;
  /** Hostiles still standing. */
  left = 0;
  turns = 0;
  /** Health lost so far, less candy. */
  cost = 0;
  /** The highest that the cost has been. The player must come with more health than this. */
  peak = 0;

  /** `healths` are for a clone. */
  constructor(
    readonly target: Target,
    healths?: readonly number[],
  ) {
    this.healths = (healths ?? target.healths).slice();
    if (!healths) this.restart();
  }

  restart(): void {
    const { healths, toll } = this.target;
    this.toll = toll;
    this.left = 0;
    this.turns = 0;
    this.cost = 0;
    this.peak = 0;
    for (let index = 0; index < healths.length; index++) {
      const health = healths[index]!;
      this.healths[index] = health;
      if (health > 0) this.left++;
    }
  }

  /** The home as it now stands. */
  get outcome(): Target {
    return { ...this.target, healths: [...this.healths], toll: this.toll };
  }

  clone(): Fight {
    const twin = new Fight(this.target, this.healths);
    twin.toll = this.toll;
    twin.left = this.left;
    twin.turns = this.turns;
    twin.cost = this.cost;
    twin.peak = this.peak;
    return twin;
  }

  /** How many of this throw it takes until a hostile turns: `Infinity` if it harms none of them. */
  throwsToNextTurning({ damage }: Throw): number {
    const { healths } = this;
    const { kinds } = this.target;
    let least = Infinity;
    for (let index = 0; index < healths.length; index++) {
      if (healths[index]! > 0) least = Math.min(least, (healths[index]! - CRUMB) / damage[kinds[index]!]!);
    }
    return Math.floor(least) + 1;
  }

  /** Makes a throw `times` times, of which only the last may turn a hostile. */
  hit({ damage }: Throw, times = 1): void {
    const { healths } = this;
    const { kinds, tollDrops } = this.target;
    this.cost += (times - 1) * this.toll;
    this.peak = Math.max(this.peak, this.cost);
    for (let index = 0; index < healths.length; index++) {
      if (healths[index] === 0) continue;
      healths[index] = healthAfter(healths[index]!, times * damage[kinds[index]!]!);
      if (healths[index]! > 0) continue;
      this.toll -= tollDrops[index]!;
      this.left--;
    }
    this.turns += times;
    this.cost += this.toll;
    this.peak = Math.max(this.peak, this.cost);
  }
}

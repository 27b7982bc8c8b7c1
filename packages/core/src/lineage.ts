import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { hashSeed } from './seed';

/** What a run's dice share with every `Rng` that its rules split or clone from them, so that all take new dice. */
export class Lineage {
  /** The latest new dice, as they began. Nothing draws from it, so forks share it. */
  newDice: RandomGenerator | undefined = undefined;
  /** How often the run has taken new dice. */
  renewals = 0;
  /** Whether any `Rng` has been split or cloned. */
  hasFollowers = false;
  splits = 0;
  /** By the followers, since the latest new dice. */
  draws = 0;

  renew(dice: RandomGenerator): void {
    this.newDice = dice;
    this.renewals++;
    this.draws = 0;
  }

  clone(): Lineage {
    const twin = new Lineage();
    twin.newDice = this.newDice;
    twin.renewals = this.renewals;
    twin.hasFollowers = this.hasFollowers;
    twin.splits = this.splits;
    twin.draws = this.draws;
    return twin;
  }
}

/**
 * The generator of an `Rng` that was split or cloned from a run's. It looks for new dice as it draws, so the run
 * keeps no list of them, and its own dice pay nothing.
 */
export class Follower implements RandomGenerator {
  private renewals: number;

  /** `split` counts the run's splits from 1. A clone of the run's own dice has 0. */
  constructor(
    private generator: RandomGenerator,
    private readonly lineage: Lineage,
    private readonly split: number,
  ) {
    this.renewals = lineage.renewals;
    lineage.hasFollowers = true;
  }

  next(): number {
    this.lineage.draws++;
    return this.current().next();
  }

  clone(): Follower {
    return new Follower(this.current().clone(), this.lineage, this.split);
  }

  getState(): readonly number[] {
    return this.current().getState();
  }

  /** As if it had drawn until it stood where `generator` does. */
  skipTo(generator: RandomGenerator): void {
    this.lineage.draws++;
    this.generator = generator;
    this.renewals = this.lineage.renewals;
  }

  private current(): RandomGenerator {
    const { newDice, renewals } = this.lineage;
    if (newDice && renewals !== this.renewals) {
      const state = newDice.getState();
      const own = this.split === 0 ? state : hashSeed(state.join(), `split ${this.split}`);
      this.generator = xoroshiro128plusFromState(own);
      this.renewals = renewals;
    }
    return this.generator;
  }
}

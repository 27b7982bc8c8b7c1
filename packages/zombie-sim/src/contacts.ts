// What follows when the search finds two things in contact.
import type { Rng } from '@sims/core';
import type { Human } from './entities/human';
import type { Zombie } from './entities/zombie';
import type { Contact } from './storage/contact-search';
import type { Crowd } from './storage/crowd';
import type { Supplies } from './storage/supplies';

/** Between two agents. The index numbers the zombies after the humans. */
export class Meetings implements Contact {
  constructor(
    private readonly humans: Crowd,
    private readonly human: Human,
    private readonly otherHuman: Human,
    private readonly zombie: Zombie,
    private readonly otherZombie: Zombie,
  ) {}

  touch(first: number, second: number): void {
    const { human, zombie } = this;
    const { length: humans } = this.humans;
    const low = Math.min(first, second);
    const high = Math.max(first, second);
    if (high < humans) human.at(first).meet(this.otherHuman.at(second));
    else if (low < humans) human.at(low).face(zombie.at(high - humans));
    else zombie.at(first - humans).meet(this.otherZombie.at(second - humans));
  }
}

/** Between a human and an item that serves it. */
export class Finds implements Contact {
  constructor(
    private readonly human: Human,
    private readonly supplies: Supplies,
  ) {}

  touch(slot: number, item: number): void {
    this.human.at(slot).use(this.supplies.kindAt(item));
  }
}

/** Between a human and an item that serves only one of those beside it, each with equal chance. */
export class Claims implements Contact {
  private readonly byItem = new Map<number, { rivals: number; winner: number }>();

  constructor(
    private readonly supplies: Supplies,
    private readonly rng: Rng,
  ) {}

  touch(slot: number, item: number): void {
    if (!this.supplies.has(item)) return;
    const claim = this.byItem.get(item);
    // Reservoir sampling: the nth to come takes the claim with chance 1/n, which leaves all n level.
    if (claim) {
      claim.rivals++;
      if (this.rng.below(claim.rivals) === 0) claim.winner = slot;
    } else this.byItem.set(item, { rivals: 1, winner: slot });
  }

  award(finds: Finds): void {
    for (const [item, { winner }] of this.byItem) {
      finds.touch(winner, item);
      this.supplies.consume(item);
    }
  }
}

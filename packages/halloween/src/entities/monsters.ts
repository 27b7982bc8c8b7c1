import type { MonsterTraits } from '../traits';
import { Monster, type MonsterSetup } from './monster';

// A class's `traits` are the defaults of its kind: in the parameters, and for a monster that is built by hand.

/** The mildest monster. SourStraws do it twice the harm. */
export class Zombie extends Monster {
  static readonly traits: MonsterTraits = {
    health: { min: 50, max: 100 },
    attack: { min: 0, max: 10 },
    factors: { hersheyKisses: 1, sourStraws: 2, chocolateBars: 1, nerdBombs: 1 },
  };
  readonly kind: string = 'Zombie';
}

/** It shrugs off ChocolateBars. */
export class Vampire extends Monster {
  static readonly traits: MonsterTraits = {
    health: { min: 100, max: 200 },
    attack: { min: 10, max: 20 },
    factors: { hersheyKisses: 1, sourStraws: 1, chocolateBars: 0, nerdBombs: 1 },
  };
  readonly kind: string = 'Vampire';
}

/** Frail, but it hits hard. NerdBombs do it five times the harm. */
export class Ghoul extends Monster {
  static readonly traits: MonsterTraits = {
    health: { min: 40, max: 80 },
    attack: { min: 15, max: 30 },
    factors: { hersheyKisses: 1, sourStraws: 1, chocolateBars: 1, nerdBombs: 5 },
  };
  readonly kind: string = 'Ghoul';
}

/** It shrugs off ChocolateBars and SourStraws. */
export class Werewolf extends Monster {
  static readonly traits: MonsterTraits = {
    health: { min: 200, max: 200 },
    attack: { min: 0, max: 40 },
    factors: { hersheyKisses: 1, sourStraws: 0, chocolateBars: 0, nerdBombs: 1 },
  };
  readonly kind: string = 'Werewolf';
}

/** A neighbour who is well: a resident like the others, but not `hostile`. It gives candy, and nothing harms it. */
export class Person extends Monster {
  static readonly traits: MonsterTraits = {
    health: { min: 100, max: 100 },
    attack: { min: -1, max: -1 },
    factors: { hersheyKisses: 0, sourStraws: 0, chocolateBars: 0, nerdBombs: 0 },
  };
  readonly kind: string = 'Person';

  override get hostile(): boolean {
    return false;
  }

  /** No weapon harms a Person, not even one that a user adds. */
  override factorOf(): number {
    return 0;
  }

  override wound(): void {}
}

/** A kind that has a row in the parameters, and no class. */
export class PlainMonster extends Monster {
  constructor(
    readonly kind: string,
    setup: MonsterSetup,
  ) {
    super(setup);
  }
}

const NO_FACTORS = Object.freeze({});

/** What a defeated monster becomes. */
export function personSetup({ id, candy, healthAsPerson: health }: Monster): MonsterSetup {
  return { id, health, attack: 0 - candy, candy, factors: NO_FACTORS };
}

import type { Ability } from '../abilities';
import type { Adventurer } from './adventurer';

/** Raises one ability of one adventurer, for good. */
export class Potion {
  constructor(
    readonly name: string,
    readonly ability: Ability,
    readonly gain: number,
  ) {}

  /** Health goes to the frailest. Anything else goes to whoever is best at it, and so uses it most. */
  chooseDrinker(living: readonly Adventurer[]): Adventurer {
    const claim = ({ abilities }: Adventurer): number =>
      (this.ability === 'health' ? -1 : 1) * abilities[this.ability];
    return living.reduce((first, other) => (claim(other) > claim(first) ? other : first));
  }
}

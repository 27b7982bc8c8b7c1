import { bestGesture } from '../gestures';
import type { PhysicistTraits } from '../traits';
import type { WorkLimit } from './work-limit';

/** Far below what nine places show, even summed over every duel. */
const NEGLIGIBLE = 1e-18;

/** A whole duel under best gestures, in one step. */
export class Opponent {
  /** What the hero gains by winning. */
  readonly gain: number;
  private readonly wins: number;
  private readonly edge: number;
  private table: number[] | undefined;

  /** The hero can never lose `mostLosses` rounds and live. */
  constructor(
    { health, chances }: PhysicistTraits,
    roundDamage: number,
    private readonly mostLosses: number,
  ) {
    this.wins = Math.max(0, Math.ceil(health / roundDamage));
    this.gain = this.wins * roundDamage - health;
    this.edge = bestGesture(chances).edge;
  }

  /** At index `n`, the chance of losing exactly `n` rounds on the way to the last win. */
  losses(limit: WorkLimit): readonly number[] {
    this.table ??= this.tabulate(limit);
    return this.table;
  }

  /** The negative binomial distribution. It is built up a win at a time, because the closed form underflows in a long duel. */
  private tabulate(limit: WorkLimit): number[] {
    let row = [1];
    for (let win = 0; win < this.wins; win++) {
      const next: number[] = [];
      let chance = 0;
      while (next.length < this.mostLosses && (next.length < row.length || chance > NEGLIGIBLE)) {
        chance = this.edge * (row[next.length] ?? 0) + (1 - this.edge) * chance;
        next.push(chance);
      }
      limit.spend(next.length);
      row = next;
    }
    return row;
  }
}

// The beam search's admissible heuristic: a number of turns that no plan can beat, from any position.
// It solves a relaxed game, in which every home may have the strongest throws of each kind, health has no
// cap and may be borrowed, and all rest is in the best haven that there could ever be. A plan needs at least
// that game's throws, and at least its throws and rests.
import { distance } from '../address';
import { FightSearch, type Attempt } from './fight-search';
import { Budget } from './budget';
import { hasHostiles, type Ammunition, type Position, type Target } from './position';
import { Inventories } from './inventories';

/** Attempts to look at, over all homes. A fight that is cut short counts as far as it got. */
export const MOST_ATTEMPTS = 200_000;

/** The least that some fights can take. */
export interface Effort {
  /** In turns. */
  readonly throws: number;
  /** In turns too: the throws, and the rest that makes up for their toll. */
  readonly throwsAndRests: number;
}

/** The least effort for one home, by the inventory of limited throws that it spends. */
type Ways = ReadonlyMap<number, Effort>;

/** The least effort for some homes, by the inventory that they have between them. */
export interface Table {
  readonly throws: Float64Array;
  readonly throwsAndRests: Float64Array;
}

export class Heuristic {
  private readonly arsenal: readonly Ammunition[];
  private readonly inventories: Inventories;
  /** Turns of rest for a point of health. */
  private readonly price: number;
  private readonly workAHome: number;
  private readonly ways = new Map<Target, Ways>();

  /** It serves `start`, and every position that can follow. */
  constructor(start: Position) {
    this.arsenal = start.arsenal;
    this.inventories = new Inventories(start.arsenal);
    const rate = Math.max(...start.homes.map(rateOf));
    this.price = rate > 0 ? 1 / rate : 0;
    this.workAHome = MOST_ATTEMPTS / start.homes.length;
  }

  /** For clearing some homes with any inventory. */
  tableOf(homes: readonly Target[]): Table {
    const { count } = this.inventories;
    const filled = (turns: number): Table => ({
      throws: new Float64Array(count).fill(turns),
      throwsAndRests: new Float64Array(count).fill(turns),
    });
    return homes.filter(hasHostiles).reduce((before, home) => {
      const table = filled(Infinity);
      for (const [spent, way] of this.waysOf(home)) {
        for (const inventory of this.inventories.holding(spent)) {
          const throws = way.throws + before.throws[inventory - spent]!;
          const throwsAndRests = way.throwsAndRests + before.throwsAndRests[inventory - spent]!;
          if (throws < table.throws[inventory]!) table.throws[inventory] = throws;
          if (throwsAndRests < table.throwsAndRests[inventory]!)
            table.throwsAndRests[inventory] = throwsAndRests;
        }
      }
      return table;
    }, filled(0));
  }

  /** For clearing one home and those of a table, with so many throws of each kind. */
  effortOf(home: Target, others: Table, counts: readonly number[]): Effort {
    const inventory = this.inventories.of(counts);
    let throws = Infinity;
    let throwsAndRests = Infinity;
    for (const [spent, way] of this.waysOf(home)) {
      if (!this.inventories.holds(inventory, spent)) continue;
      throws = Math.min(throws, way.throws + others.throws[inventory - spent]!);
      throwsAndRests = Math.min(
        throwsAndRests,
        way.throwsAndRests + others.throwsAndRests[inventory - spent]!,
      );
    }
    return { throws, throwsAndRests };
  }

  /** The turns of an effort, for a player who may spend all but one point of health. Not a whole number. */
  turnsOf({ throws, throwsAndRests }: Effort, health: number): number {
    return Math.max(throws, throwsAndRests - (health - 1) * this.price);
  }

  private waysOf(home: Target): Ways {
    const known = this.ways.get(home);
    if (known) return known;
    const ways = new Map<number, Effort>();
    const note = ({ fight, used }: Attempt): void => {
      const spent = this.inventories.of(used);
      const { throws = Infinity, throwsAndRests = Infinity } = ways.get(spent) ?? {};
      ways.set(spent, {
        throws: Math.min(throws, fight.turns),
        throwsAndRests: Math.min(throwsAndRests, fight.turns + fight.cost * this.price),
      });
    };
    new FightSearch(0, home, this.arsenal).forEachEnd(new Budget(this.workAHome), note);
    this.ways.set(home, ways);
    return ways;
  }
}

/** The fewest moves that reach every home with hostiles. */
export function leastWalk(homes: readonly Target[], here: number): number {
  const distances = homes.filter(hasHostiles).map((home) => distance(homes[here]!, home));
  return distances.length === 0 ? 0 : Math.min(...distances) + distances.length - 1;
}

/** The health that a turn of rest gives in a home, once it is clear. */
export function rateOf({ tollDrops, toll }: Target): number {
  return tollDrops.reduce((total, drop) => total + drop, 0) - toll;
}

// A number of turns that no plan can beat. It is that of a kinder game, in which every home may have the
// strongest throws of each kind, health has no cap and may be borrowed, and all rest is in the best haven
// that there could ever be. A plan needs at least that game's throws, and at least its throws and rests.
import { distance } from '../address';
import { Attempts, type Attempt } from './attempts';
import { Budget } from './budget';
import { hasHostiles, type Ammunition, type Position, type Target } from './position';
import { Stocks } from './stocks';

/** Attempts to look at, over all homes. A fight that is cut short counts as far as it got. */
export const WORK = 200_000;

/** The least that some fights can take. */
export interface Effort {
  /** In turns. */
  readonly throws: number;
  /** In turns too: the throws, and the rest that makes up for their toll. */
  readonly throwsAndRests: number;
}

/** The least effort for one home, by the stock of limited throws that it spends. */
type Ways = ReadonlyMap<number, Effort>;

/** The least effort for some homes, by the stock that they have between them. */
interface Table {
  readonly throws: Float64Array;
  readonly throwsAndRests: Float64Array;
}

export class Bound {
  private readonly arsenal: readonly Ammunition[];
  private readonly stocks: Stocks;
  /** Turns of rest for a point of health. */
  private readonly price: number;
  private readonly workAHome: number;
  private readonly ways = new Map<Target, Ways>();

  /** It serves `start`, and every position that can follow. */
  constructor(start: Position) {
    this.arsenal = start.arsenal;
    this.stocks = new Stocks(start.arsenal);
    const rate = Math.max(...start.homes.map(rateOf));
    this.price = rate > 0 ? 1 / rate : 0;
    this.workAHome = WORK / start.homes.length;
  }

  /** For clearing some homes with any stock. */
  tableOf(homes: readonly Target[]): Table {
    const { count } = this.stocks;
    const filled = (turns: number): Table => ({
      throws: new Float64Array(count).fill(turns),
      throwsAndRests: new Float64Array(count).fill(turns),
    });
    return homes.filter(hasHostiles).reduce((before, home) => {
      const table = filled(Infinity);
      for (const [share, way] of this.waysOf(home)) {
        for (const stock of this.stocks.holding(share)) {
          const throws = way.throws + before.throws[stock - share]!;
          const throwsAndRests = way.throwsAndRests + before.throwsAndRests[stock - share]!;
          if (throws < table.throws[stock]!) table.throws[stock] = throws;
          if (throwsAndRests < table.throwsAndRests[stock]!) table.throwsAndRests[stock] = throwsAndRests;
        }
      }
      return table;
    }, filled(0));
  }

  /** For clearing one home and those of a table, with so many throws of each kind. */
  effortOf(home: Target, others: Table, counts: readonly number[]): Effort {
    const stock = this.stocks.of(counts);
    let [throws, throwsAndRests] = [Infinity, Infinity];
    for (const [share, way] of this.waysOf(home)) {
      if (!this.stocks.holds(stock, share)) continue;
      throws = Math.min(throws, way.throws + others.throws[stock - share]!);
      throwsAndRests = Math.min(throwsAndRests, way.throwsAndRests + others.throwsAndRests[stock - share]!);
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
      const share = this.stocks.of(used);
      const { throws = Infinity, throwsAndRests = Infinity } = ways.get(share) ?? {};
      ways.set(share, {
        throws: Math.min(throws, fight.turns),
        throwsAndRests: Math.min(throwsAndRests, fight.turns + fight.cost * this.price),
      });
    };
    new Attempts(0, home, this.arsenal).forEachEnd(new Budget(this.workAHome), note);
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
export function rateOf({ reliefs, toll }: Target): number {
  return reliefs.reduce((total, relief) => total + relief, 0) - toll;
}

// A lower bound for the start of a game. In a long game it is far closer than `Heuristic`, which puts all rest
// in the best haven: the fight that opens a good haven must be paid for by rest in a poorer one.
//
// So a point of health has a price in turns, 1 ÷ the best rate of rest so far, which only falls. No plan is
// shorter than its throws and the price of their tolls, less the price of the health that it starts with.
// As in `Heuristic`, every home may have the strongest throws of each kind. And a home gives its full rate,
// with no more fighting, once it is a haven at all.
import { FightSearch, type Attempt } from './fight-search';
import { leastWalk, rateOf, MOST_ATTEMPTS } from './heuristic';
import { Budget } from './budget';
import type { Position, Target } from './position';
import { Inventories } from './inventories';

/** Among more homes, the first few fights hardly count. */
const MOST_HOMES = 25;
/** Any lower price is sound too. The highest would give too much for the health at the start. */
const HIGHEST_PRICE = 1 / 2;

/** The throws that make a haven of a home, but for the last, which costs no health. */
interface Opening {
  /** The inventory of limited throws that it spends. */
  readonly spent: number;
  readonly turns: number;
  readonly cost: number;
}

/** The least turns so far, by the inventory that may have been spent. */
type Table = Float64Array;

const priceAt = (rate: number): number => Math.min(HIGHEST_PRICE, 1 / rate);

/** Not a whole number. It is 0 where it has nothing to say. */
export function restBound(position: Position): number {
  const { homes, health, here, arsenal } = position;
  const bestRate = Math.max(0, ...homes.slice(0, MOST_HOMES).map(rateOf));
  if (homes.length > MOST_HOMES || bestRate === 0) return 0;
  const inventories = new Inventories(arsenal);
  const filled = (turns: number): Table => new Float64Array(inventories.count).fill(turns);

  /** Lowers `table` to what `before` and one of the openings come to. `credit` is health that costs nothing. */
  const relax = (
    table: Table,
    before: Table,
    openings: readonly Opening[],
    price: number,
    credit = 0,
  ): void => {
    const least = new Map<number, number>();
    for (const { spent, turns, cost } of openings)
      least.set(spent, Math.min(least.get(spent) ?? Infinity, turns + (cost - credit) * price));
    for (const [spent, turns] of least)
      for (const inventory of inventories.holding(spent))
        table[inventory] = Math.min(table[inventory]!, turns + before[inventory - spent]!);
  };

  // Dynamic programming over the homes, the poorest haven first. There is a table for each rate of the best
  // haven so far, which is 0 before the first.
  const firstRate = Math.max(0, ...homes.filter(({ toll }) => toll < 0).map(rateOf));
  let tables = new Map([[firstRate, filled(firstRate > 0 ? -health * priceAt(firstRate) : 0)]]);
  const toOpen = homes.filter(({ toll }) => toll >= 0).sort((one, other) => rateOf(one) - rateOf(other));
  for (const home of toOpen) {
    const rate = rateOf(home);
    const openings = openingsOf(home, position, inventories);
    const next = new Map<number, Table>();
    // Either the home is left until the best haven is open,
    for (const [rateSoFar, before] of tables) {
      const table = filled(Infinity);
      relax(table, before, openings, priceAt(bestRate));
      next.set(rateSoFar, table);
    }
    // or it is the next haven. The very first must be opened on the health in hand.
    const affordable = openings.filter(({ cost }) => cost < health);
    for (const [rateSoFar, before] of tables) {
      if (rateSoFar >= rate) continue;
      const table = next.get(rate) ?? filled(Infinity);
      if (rateSoFar > 0) relax(table, before, openings, priceAt(rateSoFar));
      else relax(table, before, affordable, priceAt(rate), health);
      next.set(rate, table);
    }
    tables = next;
  }
  return tables.get(bestRate)!.at(-1)! + leastWalk(homes, here);
}

function openingsOf(home: Target, { arsenal, homes }: Position, inventories: Inventories): Opening[] {
  const isOpen = ({ fight }: Attempt): boolean => fight.toll < 0 || fight.left === 0;
  const ends: Attempt[] = [];
  new FightSearch(0, home, arsenal, Infinity, isOpen).forEachEnd(
    new Budget(MOST_ATTEMPTS / homes.length),
    (end) => ends.push(end),
  );
  return ends.map(({ used, fight: { turns, cost, toll } }) => ({
    spent: inventories.of(used),
    ...(toll < 0 ? { turns: turns - 1, cost: cost - toll } : { turns, cost }),
  }));
}

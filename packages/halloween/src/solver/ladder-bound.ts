// A second number of turns that no plan can beat, which is the closer one in a long game. Rest is quick only in a
// good haven, and the fight that opens one must be paid for in a poorer: a player climbs a ladder of havens.
//
// So a point of health has a price in turns, 1 ÷ the best rate of rest so far, which only falls. No plan is
// shorter than its throws and the price of their tolls, less the price of the health that it starts with.
// As in `Bound`, every home may have the strongest throws of each kind. And a home gives its full rate, with
// no more fighting, once it is a haven at all.
import { Attempts, type Attempt } from './attempts';
import { leastWalk, rateOf, WORK } from './bound';
import { Budget } from './budget';
import type { Position, Target } from './position';
import { Stocks } from './stocks';

/** Among more homes, the first few fights hardly count. */
const MOST_HOMES = 25;
/** Any lower price is sound too. The highest would give too much for the health at the start. */
const HIGHEST_PRICE = 1 / 2;

/** The throws that make a haven of a home, but for the last, which costs no health. */
interface Opening {
  /** The stock of limited throws that it spends. */
  readonly share: number;
  readonly turns: number;
  readonly cost: number;
}

/** The least turns so far, by the stock that may have been spent. */
type Table = Float64Array;

const priceAt = (rate: number): number => Math.min(HIGHEST_PRICE, 1 / rate);

/** Not a whole number. It is 0 where it has nothing to say. */
export function ladderBound(position: Position): number {
  const { homes, health, here, arsenal } = position;
  const bestRate = Math.max(0, ...homes.slice(0, MOST_HOMES).map(rateOf));
  if (homes.length > MOST_HOMES || bestRate === 0) return 0;
  const stocks = new Stocks(arsenal);
  const filled = (turns: number): Table => new Float64Array(stocks.count).fill(turns);

  /** Lowers `table` to what `before` and one of the openings come to. */
  const add = (
    table: Table,
    before: Table,
    openings: readonly Opening[],
    price: number,
    credit = 0,
  ): Table => {
    const least = new Map<number, number>();
    for (const { share, turns, cost } of openings)
      least.set(share, Math.min(least.get(share) ?? Infinity, turns + (cost - credit) * price));
    for (const [share, turns] of least)
      for (const stock of stocks.holding(share))
        table[stock] = Math.min(table[stock]!, turns + before[stock - share]!);
    return table;
  };

  // By the rate of the ladder's top rung, which is 0 before the first.
  const firstRate = Math.max(0, ...homes.filter(({ toll }) => toll < 0).map(rateOf));
  let ladders = new Map([[firstRate, filled(firstRate > 0 ? -health * priceAt(firstRate) : 0)]]);
  for (const home of homes
    .filter(({ toll }) => toll >= 0)
    .sort((one, other) => rateOf(one) - rateOf(other))) {
    const [rate, openings] = [rateOf(home), openingsOf(home, position, stocks)];
    // A home is either left until the best haven is open, or the next rung.
    const next = new Map(
      [...ladders].map(([top, before]) => [top, add(filled(Infinity), before, openings, priceAt(bestRate))]),
    );
    for (const [top, before] of [...ladders].filter(([lower]) => lower < rate)) {
      const table = next.get(rate) ?? filled(Infinity);
      next.set(rate, table);
      if (top > 0) add(table, before, openings, priceAt(top));
      else
        add(
          table,
          before,
          openings.filter(({ cost }) => cost < health),
          priceAt(rate),
          health,
        );
    }
    ladders = next;
  }
  return ladders.get(bestRate)!.at(-1)! + leastWalk(homes, here);
}

function openingsOf(home: Target, { arsenal, homes }: Position, stocks: Stocks): Opening[] {
  const isOpen = ({ fight }: Attempt): boolean => fight.toll < 0 || fight.left === 0;
  const ends: Attempt[] = [];
  new Attempts(0, home, arsenal, Infinity, isOpen).forEachEnd(new Budget(WORK / homes.length), (end) =>
    ends.push(end),
  );
  return ends.map(({ used, fight: { turns, cost, toll } }) => ({
    share: stocks.of(used),
    ...(toll < 0 ? { turns: turns - 1, cost: cost - toll } : { turns, cost }),
  }));
}

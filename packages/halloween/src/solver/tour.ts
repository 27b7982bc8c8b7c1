import { distance } from '../address';
import { throwsOf, type Position, type Strike, type Throw } from './position';
import { PAUSE, Stop, type Script } from './stop';

/** Havens without hostiles that a tour may call at. */
const MOST_RESTING_PLACES = 3;
/** Turns charged for each point of health that a tour lacks, so that a search can pass through tours that lose. */
const PENALTY = 8;
/** A haven that gives one more point of health a turn is worth this many moves. */
const MOVES_WORTH_A_RATE = 20;

/** An order of homes, and a script for each: what the annealer improves. */
export class Tour {
  stops: Stop[];
  /** Limited throws that no stop has, and pauses to put between them. */
  spare: Script;
  /** Set by `length`: whether the player lives through it and turns every hostile. */
  wins = false;

  /** It starts at `first` with the strikes that make it a haven, so it wins if endless weapons can do the rest. */
  constructor(
    private readonly position: Position,
    first: { readonly home: number; readonly strikes: readonly Strike[] },
    openers: ReadonlyMap<number, Throw> = new Map(),
  ) {
    const { homes, arsenal, here } = position;
    const endless = throwsOf(arsenal, 'endless');
    const all = homes.map((target, home) => new Stop(home, target, endless, openers.get(home)));
    const start = all[first.home]!;
    const script = first.strikes.map(({ thrown }) => (thrown === endless[0] ? PAUSE : thrown!));
    start.follow(script);

    const worth = (stop: Stop): number => stop.rate - distance(stop, homes[here]!) / MOVES_WORTH_A_RATE;
    const best = (stops: Stop[], count: number): Stop[] =>
      stops.sort((a, b) => worth(b) - worth(a)).slice(0, count);
    const restingPlaces = best(
      all.filter(({ needed, rate }) => !needed && rate > 0),
      MOST_RESTING_PLACES,
    );
    // Along one row, and back along the next.
    const snake = all
      .filter(({ needed }) => needed)
      .sort((a, b) => a.row - b.row || (a.column - b.column) * (a.row % 2 ? 1 : -1));
    // The best haven to be had comes early, because every later rest is at its rate.
    this.stops = [...new Set([start, ...best([...snake, ...restingPlaces], 1), ...snake, ...restingPlaces])];

    const spare: Script[number][] = [...throwsOf(arsenal, 'limited'), PAUSE, PAUSE];
    for (const thrown of [...script, ...openers.values()]) {
      if (thrown !== PAUSE && spare.includes(thrown)) spare.splice(spare.indexOf(thrown), 1);
    }
    this.spare = spare;
  }

  /**
   * The turns that the tour takes. Health keeps, so a rest costs no detour: whatever a later fight needs
   * is taken in the best haven that the player has been in by then.
   */
  length(): number {
    const { homes, here } = this.position;
    let { health } = this.position;
    let { row, column } = homes[here]!;
    let rate = Math.max(0, -homes[here]!.toll);
    let turns = 0;
    let turnsToLastFight = 0;
    let lacking = 0;
    for (const stop of this.stops) {
      if (!stop.needed && stop.rate <= rate) continue;
      turns += Math.abs(stop.row - row) + Math.abs(stop.column - column) + stop.turns;
      ({ row, column } = stop);
      const missing = stop.peak + 1 - health;
      if (missing > 0 && rate > 0) {
        const rest = Math.ceil(missing / rate);
        turns += rest;
        health += rest * rate;
      } else if (missing > 0) {
        lacking += missing;
        health += missing;
      }
      health -= stop.cost;
      lacking += stop.shortfall;
      rate = Math.max(rate, stop.rate);
      if (stop.needed) turnsToLastFight = turns;
    }
    this.wins = lacking === 0;
    return turnsToLastFight + PENALTY * lacking;
  }

  strikes(): Strike[] {
    const { homes, here } = this.position;
    const strikes: Strike[] = [];
    let rate = Math.max(0, -homes[here]!.toll);
    for (const stop of this.stops.slice(0, this.stops.findLastIndex(({ needed }) => needed) + 1)) {
      if (stop.needed) stop.follow(stop.script, strikes);
      else if (stop.rate > rate) strikes.push({ home: stop.home, times: 0 });
      rate = Math.max(rate, stop.rate);
    }
    return strikes;
  }
}

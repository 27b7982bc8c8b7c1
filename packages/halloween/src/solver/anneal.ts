import { Rng } from '@sims/core';
import type { Strike } from './position';
import type { Script, Stop } from './stop';
import type { Tour } from './tour';

const CHANGES_A_STOP = 3000;
/** Judging a tour visits every stop, so a long one gets fewer changes. */
const MOST_STOP_VISITS = 50_000_000;
/** In turns: how much longer a change may make the tour and still be kept. */
const HOTTEST = 60;
const COOLEST = 0.3;
const ROUNDS = 24;
/** Of 20 random changes, how many are of each kind. */
const CHANGES = { reverse: 4, move: 5, restart: 1, exchange: 4, give: 6 };
const CHANGE_DECK = Object.entries(CHANGES).flatMap(([kind, count]) => new Array<string>(count).fill(kind));

/** Something that holds throws: a stop, or the tour's spare ones. */
interface Holder {
  readonly script: Script;
  follow(script: Script): void;
}

/** The shortest winning tour found by simulated annealing, as strikes. Its dice are fixed, so the answer is too. */
export function anneal(tour: Tour): Strike[] | undefined {
  const count = tour.stops.length;
  const changes = Math.min(CHANGES_A_STOP * count, MOST_STOP_VISITS / count);
  const editor = new TourEditor(tour, new Rng('anneal'));
  let length = tour.length();
  let best = tour.wins ? editor.snapshot(length) : undefined;

  // Heat would only wreck a long tour, with too few changes to mend it.
  const hottest = Math.max(COOLEST, Math.min(HOTTEST, changes / (3 * count * count)));
  for (let round = ROUNDS; round >= 0; round--) {
    const heat = (round * round) / (ROUNDS * ROUNDS);
    const temperature = COOLEST + (hottest - COOLEST) * heat;
    for (let change = 0; change < changes / ROUNDS; change++) {
      editor.change();
      const changed = tour.length();
      if (changed > length && changed > length + 2 * temperature * editor.rng.float()) {
        editor.revert();
        continue;
      }
      length = changed;
      if (tour.wins && length < (best?.length ?? Infinity)) best = editor.snapshot(length);
    }
  }
  best?.restore();
  return best && tour.strikes();
}

/** Makes one small random change to a tour, and can take it back. */
class TourEditor {
  private readonly holders: Holder[];
  private oldStops: Stop[];
  private oldScripts: [Holder, Script][] = [];

  constructor(
    private readonly tour: Tour,
    readonly rng: Rng,
  ) {
    const spare = {
      script: tour.spare,
      follow(script: Script): void {
        this.script = script;
      },
    };
    this.holders = [spare, ...tour.stops.filter(({ needed }) => needed)];
    this.oldStops = tour.stops;
  }

  change(): void {
    this.oldStops = this.tour.stops;
    this.oldScripts = [];
    const kind = this.rng.pick(CHANGE_DECK);
    if (kind === 'reverse') this.reverseSegment();
    else if (kind === 'move') this.moveStop();
    else if (kind === 'restart') this.startElsewhere();
    else this.passThrow(kind === 'exchange');
  }

  revert(): void {
    this.tour.stops = this.oldStops;
    for (const [holder, script] of this.oldScripts.reverse()) holder.follow(script);
  }

  snapshot(length: number): { length: number; restore(): void } {
    const { stops } = this.tour;
    const scripts = this.holders.map(({ script }) => script);
    const restore = (): void => {
      this.tour.stops = stops;
      this.holders.forEach((holder, index) => holder.follow(scripts[index]!));
    };
    return { length, restore };
  }

  /** The 2-opt move. */
  private reverseSegment(): void {
    const stops = [...this.tour.stops];
    const [one, other] = [this.rng.below(stops.length), this.rng.below(stops.length)];
    for (let low = Math.min(one, other), high = Math.max(one, other); low < high; low++, high--) {
      [stops[low], stops[high]] = [stops[high]!, stops[low]!];
    }
    this.tour.stops = stops;
  }

  private moveStop(to = this.rng.below(this.tour.stops.length)): void {
    const { stops } = this.tour;
    const from = this.rng.below(stops.length);
    this.tour.stops = stops.toSpliced(from, 1).toSpliced(to, 0, stops[from]!);
  }

  /** The first fight needs its weapons to be won at all, so the new first stop takes the old one's script. */
  private startElsewhere(): void {
    const old = this.tour.stops[0]!;
    this.moveStop(0);
    const first = this.tour.stops[0]!;
    if (!old.needed || !first.needed) return;
    const [oldScript, firstScript] = [old.script, first.script];
    this.rewrite(old, firstScript);
    this.rewrite(first, oldScript);
  }

  private passThrow(inExchange: boolean): void {
    const { rng, holders } = this;
    const giver = rng.pick(holders.filter(({ script }) => script.length > 0));
    const taker = rng.pick(holders);
    const from = rng.below(giver.script.length);
    const given = giver.script[from]!;
    if (inExchange && taker.script.length > 0) {
      const to = rng.below(taker.script.length);
      this.rewrite(giver, giver.script.with(from, taker.script[to]!));
      this.rewrite(taker, taker.script.with(to, given));
    } else {
      this.rewrite(giver, giver.script.toSpliced(from, 1));
      this.rewrite(taker, taker.script.toSpliced(rng.below(taker.script.length + 1), 0, given));
    }
  }

  private rewrite(holder: Holder, script: Script): void {
    this.oldScripts.push([holder, holder.script]);
    holder.follow(script);
  }
}

import { Fight } from './fight';
import { hasHostiles, type Strike, type Target, type Throw } from './position';

/** In a script: use endless weapons until the next hostile turns. */
export const PAUSE = null;
export type Script = readonly (Throw | typeof PAUSE)[];

/** One home on a tour, cleared in one go: first its script, then endless weapons. Without hostiles, it is only a place to rest. */
export class Stop {
  readonly row: number;
  readonly column: number;
  readonly needed: boolean;
  script: Script = [];
  // What the script comes to, kept so that judging a tour is one short loop.
  turns = 0;
  cost = 0;
  peak = 0;
  /** Health that a turn of rest gives afterwards. */
  rate = 0;
  /** Health of the hostiles that the script cannot turn. */
  shortfall = 0;
  private readonly fight: Fight;

  /** `opener`, if any, is always thrown first. */
  constructor(
    readonly home: number,
    target: Target,
    private readonly endless: readonly Throw[],
    private readonly opener?: Throw,
  ) {
    this.row = target.row;
    this.column = target.column;
    this.needed = hasHostiles(target);
    this.fight = new Fight(target);
    this.follow([]);
  }

  /** Takes up a script. With `strikes`, it also writes down the throws. */
  follow(script: Script, strikes?: Strike[]): void {
    const { fight } = this;
    fight.restart();
    if (this.opener) this.hit(this.opener, 1, strikes);
    for (const thrown of script) {
      if (thrown === PAUSE) this.turnNext(strikes);
      else if (fight.throwsToNextTurning(thrown) < Infinity) this.hit(thrown, 1, strikes);
    }
    while (fight.left > 0 && this.turnNext(strikes));

    this.script = script;
    this.turns = fight.turns;
    this.cost = fight.cost;
    this.peak = fight.peak;
    this.rate = -fight.toll;
    this.shortfall = fight.left > 0 ? fight.healths.reduce((sum, health) => sum + health, fight.left) : 0;
  }

  private turnNext(strikes: Strike[] | undefined): boolean {
    let quickest: Throw | undefined;
    let fewest = Infinity;
    for (const thrown of this.endless) {
      const times = this.fight.throwsToNextTurning(thrown);
      if (times >= fewest) continue;
      fewest = times;
      quickest = thrown;
    }
    if (quickest) this.hit(quickest, fewest, strikes);
    return quickest !== undefined;
  }

  private hit(thrown: Throw, times: number, strikes: Strike[] | undefined): void {
    this.fight.hit(thrown, times);
    strikes?.push({ home: this.home, thrown, times });
  }
}

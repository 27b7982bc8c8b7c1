import type { Action } from '@sims/core';
import { distance, route } from '../address';
import { LONGEST_REST } from '../game';
import { Fight } from './fight';
import type { Position, Strike } from './position';

/** A longer plan would not fit in memory. */
const MOST_ACTIONS = 5_000_000;

/** A stay in a haven. It is written out last, because it may yet grow. */
interface Rest {
  readonly rate: number;
  turns: number;
}

export interface Plan {
  readonly plan: Action[];
  readonly turns: number;
}

/** Turns strikes into actions, with the walks and rests that they need. Nothing, if they do not win. */
export function planOf(position: Position, strikes: readonly Strike[]): Plan | undefined {
  const tolls = tollsOf(position, strikes);
  return tolls && new Itinerary(position, tolls).follow(strikes);
}

/** The toll after each throw, one throw at a time, just as the game counts it. */
function tollsOf({ homes }: Position, strikes: readonly Strike[]): number[] | undefined {
  if (strikes.reduce((sum, { times }) => sum + times, 0) > MOST_ACTIONS) return undefined;
  const fights = homes.map((target) => new Fight(target));
  const tolls = strikes.flatMap(({ home, thrown, times }) =>
    Array.from({ length: times }, () => {
      fights[home]!.hit(thrown!);
      return fights[home]!.toll;
    }),
  );
  return fights.every(({ left }) => left === 0) ? tolls : undefined;
}

class Itinerary {
  private readonly steps: (Action | Rest)[] = [];
  /** What a turn of rest gives, by home. */
  private readonly havens = new Map<number, number>();
  private readonly needs: number[];
  private bestRest: Rest = { rate: 0, turns: 0 };
  private here: number;
  private health: number;

  constructor(
    private readonly position: Position,
    private readonly tolls: readonly number[],
  ) {
    this.here = position.here;
    this.health = position.health;
    for (const [home, { toll }] of position.homes.entries()) {
      if (toll < 0) this.havens.set(home, -toll);
    }
    this.needs = needsOf(tolls);
  }

  follow(strikes: readonly Strike[]): Plan | undefined {
    let made = 0;
    this.noteHaven();
    for (const { home, thrown, times } of strikes) {
      if (times === 0 && this.position.cap === Infinity) this.walkTo(home);
      for (const end = made + times; made < end; made++) {
        const toll = this.tolls[made]!;
        if (!this.prepare(home, toll, this.needs[made]!) || this.steps.length > MOST_ACTIONS)
          return undefined;
        this.steps.push(`attack ${thrown!.slot}`);
        this.health = Math.min(this.position.cap, this.health - toll);
        if (toll < 0) this.havens.set(home, -toll);
        this.noteHaven();
      }
    }
    const plan = this.steps.flatMap((step) => (typeof step === 'string' ? step : restsOf(step.turns)));
    return {
      plan,
      turns: this.steps.reduce((sum: number, step) => sum + (typeof step === 'string' ? 1 : step.turns), 0),
    };
  }

  /** Brings the player to `home` with more health than `toll`, if that can be done. */
  private prepare(home: number, toll: number, need: number): boolean {
    const { cap } = this.position;
    const mustWalk = cap < Infinity || this.bestRest.rate === 0;
    if (this.health <= toll && mustWalk) this.walkTo(this.quickestHaven(home, need));
    if (cap === Infinity) {
      // Health keeps, so the rest is added where the player has already been.
      if (this.health <= toll) this.lengthen(this.bestRest, toll + 1);
    } else {
      const rate = this.havens.get(this.here);
      if (rate && (this.here !== home || this.health <= toll)) {
        const rest = { rate, turns: 0 };
        this.steps.push(rest);
        this.lengthen(rest, need);
      }
    }
    this.walkTo(home);
    return this.health > toll;
  }

  private lengthen(rest: Rest, wanted: number): void {
    const { cap } = this.position;
    const turns =
      rest.rate > 0 ? Math.max(0, Math.ceil((Math.min(wanted, cap) - this.health) / rest.rate)) : 0;
    rest.turns += turns;
    this.health = Math.min(cap, this.health + turns * rest.rate);
  }

  /** The haven from which the player is soonest at `home`, rested. */
  private quickestHaven(home: number, need: number): number {
    const { homes, cap } = this.position;
    let quickest = this.here;
    let fewest = Infinity;
    for (const [haven, rate] of this.havens) {
      const walk = distance(homes[this.here]!, homes[haven]!) + distance(homes[haven]!, homes[home]!);
      const turns = walk + (Math.min(need, cap) - this.health) / rate;
      if (turns >= fewest) continue;
      quickest = haven;
      fewest = turns;
    }
    return quickest;
  }

  private walkTo(home: number): void {
    if (home === this.here) return;
    this.steps.push(...route(this.position.homes[this.here]!, this.position.homes[home]!));
    this.here = home;
    this.noteHaven();
  }

  /** Marks a place for a rest, if no haven so far was better. The later of two equals is kept: it reads more naturally. */
  private noteHaven(): void {
    const rate = this.havens.get(this.here) ?? 0;
    if (rate === 0 || rate < this.bestRest.rate) return;
    this.bestRest = { rate, turns: 0 };
    this.steps.push(this.bestRest);
  }
}

/** The health that it takes to live through each throw and all after it, without another rest. */
function needsOf(tolls: readonly number[]): number[] {
  const needs: number[] = [];
  let need = 1;
  for (const toll of tolls.toReversed()) {
    need = Math.max(1, need + toll);
    needs.push(need);
  }
  return needs.reverse();
}

function restsOf(turns: number): Action[] {
  const count = Math.ceil(turns / LONGEST_REST);
  return Array.from(
    { length: count },
    (_, index) => `rest ${Math.min(LONGEST_REST, turns - index * LONGEST_REST)}`,
  );
}

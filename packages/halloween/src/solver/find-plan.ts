import { CRUMB } from '../entities/monster';
import type { HalloweenView } from '../view';
import { anneal } from './anneal';
import { Budget } from './budget';
import { afterThrow, distinctThrows, searchEverything } from './exhaustive';
import { Fight } from './fight';
import { findFoothold } from './foothold';
import { leftAfterFortresses, openFortresses } from './fortresses';
import { planOf, type Plan } from './itinerary';
import {
  hasHostiles,
  positionOf,
  throwsOf,
  without,
  type Position,
  type Strike,
  type Throw,
} from './position';
import { Tour } from './tour';

const FOOTHOLD_WORK = { base: 2_000_000, aHome: 5000 };
const EXHAUSTIVE_WORK = 1_000_000;

type Finding = Plan | 'unwinnable' | 'unknown';

interface Foothold {
  readonly home: number;
  readonly strikes: readonly Strike[];
}

/** A short plan that wins from this position, or why there is none. The policy `best` plays it, so it must not change. */
export function findPlan(view: HalloweenView): Finding {
  if (view.outcome === 'won') return { plan: [], turns: 0 };
  if (view.outcome === 'lost') return 'unwinnable';
  return view.unknownRules ? 'unknown' : solveAnyHealth(positionOf(view));
}

/** Health above the cap lasts one turn, and may be what a first throw needs. */
function solveAnyHealth(position: Position): Finding {
  const { health, cap, here } = position;
  let finding = solveWithinCap({ ...position, health: Math.min(health, cap) });
  for (const thrown of health > cap ? distinctThrows(position) : []) {
    const next = afterThrow(position, here, thrown);
    if (typeof finding !== 'string' || next.health <= 0) continue;
    const rest = solveWithinCap(next);
    if (typeof rest !== 'string')
      return { plan: [`attack ${thrown.slot}`, ...rest.plan], turns: 1 + rest.turns };
    if (rest === 'unknown') finding = rest;
  }
  return finding;
}

function solveWithinCap(position: Position): Finding {
  if (!position.homes.some(hasHostiles)) return { plan: [], turns: 0 };
  if (!hasEnoughCandy(position) || !openFortresses(position)) return 'unwinnable';

  const budget = new Budget(FOOTHOLD_WORK.base + FOOTHOLD_WORK.aHome * position.homes.length);
  const foothold = chooseFoothold(position, budget);
  if (!foothold && !budget.exhausted) return 'unwinnable';
  const tour =
    foothold &&
    (position.cap === Infinity ? anneal(new Tour(position, foothold)) : tourUnderCap(position, foothold));
  const plan = tour && planOf(position, tour);
  if (plan) return plan;

  const work = new Budget(EXHAUSTIVE_WORK);
  const strikes = searchEverything(position, work);
  return strikes ? (planOf(position, strikes) ?? 'unknown') : work.exhausted ? 'unknown' : 'unwinnable';
}

/** The gentlest home in which a win can start, with throws to spare for every fortress. */
function chooseFoothold(position: Position, budget: Budget): Foothold | undefined {
  const homes = [...position.homes.entries()].filter(([, target]) => target.toll < 0 || hasHostiles(target));
  for (const [home] of homes.sort(([, first], [, second]) => first.toll - second.toll)) {
    const lavish = findFoothold(position, home, budget);
    if (!lavish) continue;
    if (openFortresses(afterStrikes(position, home, lavish))) return { home, strikes: lavish };
    for (const arsenal of leftAfterFortresses(position, home, budget)) {
      const strikes = findFoothold({ ...position, arsenal }, home, budget);
      if (strikes) return { home, strikes };
    }
  }
  return undefined;
}

/** The foothold, then a tour in which every fortress keeps a throw that opens it. */
function tourUnderCap(position: Position, { home, strikes }: Foothold): Strike[] | undefined {
  const next = afterStrikes(position, home, strikes);
  const rest = next.homes.some(hasHostiles)
    ? anneal(new Tour(next, { home, strikes: [] }, openFortresses(next)))
    : [];
  return rest && [...strikes, ...rest];
}

function afterStrikes(position: Position, home: number, strikes: readonly Strike[]): Position {
  const fight = new Fight(position.homes[home]!);
  for (const { thrown, times } of strikes) fight.hit(thrown!, times);
  return {
    ...position,
    here: home,
    health: Math.min(position.cap, position.health - fight.cost),
    homes: position.homes.with(home, fight.outcome),
    arsenal: without(
      position.arsenal,
      strikes.map(({ thrown }) => thrown!),
    ),
  };
}

/** Whether the limited throws could go round the hostiles that no endless weapon harms. Each serves one home only. */
function hasEnoughCandy({ homes, arsenal }: Position): boolean {
  const endless = throwsOf(arsenal, 'endless');
  const limited = throwsOf(arsenal, 'limited');
  const throwsToTurn = (kind: number, health: number): number => {
    if (health === 0 || endless.some(({ damage }: Throw) => damage[kind]! > 0)) return 0;
    const hardestFirst = limited.map(({ damage }) => damage[kind]!).sort((first, second) => second - first);
    return hardestFirst.findIndex((damage) => (health -= damage) < CRUMB) + 1 || Infinity;
  };
  const needed = homes.map(({ kinds, healths }) =>
    Math.max(0, ...kinds.map((kind, index) => throwsToTurn(kind, healths[index]!))),
  );
  return needed.reduce((sum, count) => sum + count, 0) <= limited.length;
}

import { CRUMB } from '../entities/monster';
import type { HalloweenView } from '../view';
import { anneal } from './anneal';
import { Budget } from './budget';
import { afterThrow, distinctThrows, searchEverything } from './exhaustive';
import { Fight } from './fight';
import { findFirstHaven } from './first-haven';
import { arsenalsAfterOpeners, matchOpeners } from './lethal-homes';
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

const FIRST_HAVEN_WORK = { base: 2_000_000, aHome: 5000 };
const EXHAUSTIVE_WORK = 1_000_000;

type PlanResult = Plan | 'unwinnable' | 'unknown';

interface FirstHaven {
  readonly home: number;
  readonly strikes: readonly Strike[];
}

/** A short plan that wins from this position, or why there is none. The policy `best` plays it, so it must not change. */
export function findPlan(view: HalloweenView): PlanResult {
  if (view.outcome === 'won') return { plan: [], turns: 0 };
  if (view.outcome === 'lost') return 'unwinnable';
  return view.unknownRules ? 'unknown' : solveAnyHealth(positionOf(view));
}

/** Health above the cap lasts one turn, and may be what a first throw needs. */
function solveAnyHealth(position: Position): PlanResult {
  const { health, cap, here } = position;
  let result = solveWithinCap({ ...position, health: Math.min(health, cap) });
  if (health <= cap || typeof result !== 'string') return result;
  for (const thrown of distinctThrows(position)) {
    const next = afterThrow(position, here, thrown);
    if (next.health <= 0) continue;
    const rest = solveWithinCap(next);
    if (typeof rest !== 'string')
      return { plan: [`attack ${thrown.slot}`, ...rest.plan], turns: 1 + rest.turns };
    if (rest === 'unknown') result = rest;
  }
  return result;
}

function solveWithinCap(position: Position): PlanResult {
  if (!position.homes.some(hasHostiles)) return { plan: [], turns: 0 };
  if (!hasEnoughCandy(position) || !matchOpeners(position)) return 'unwinnable';

  const budget = new Budget(FIRST_HAVEN_WORK.base + FIRST_HAVEN_WORK.aHome * position.homes.length);
  const firstHaven = chooseFirstHaven(position, budget);
  if (!firstHaven && !budget.exhausted) return 'unwinnable';
  const tour = firstHaven && tourFrom(position, firstHaven);
  const plan = tour && planOf(position, tour);
  return plan ?? solveExhaustively(position);
}

function solveExhaustively(position: Position): PlanResult {
  const budget = new Budget(EXHAUSTIVE_WORK);
  const strikes = searchEverything(position, budget);
  if (strikes) return planOf(position, strikes) ?? 'unknown';
  return budget.exhausted ? 'unknown' : 'unwinnable';
}

/** The gentlest home in which a win can start, with throws to spare for every lethal home. */
function chooseFirstHaven(position: Position, budget: Budget): FirstHaven | undefined {
  const homes = [...position.homes.entries()].filter(([, target]) => target.toll < 0 || hasHostiles(target));
  for (const [home] of homes.sort(([, first], [, second]) => first.toll - second.toll)) {
    const withAllThrows = findFirstHaven(position, home, budget);
    if (!withAllThrows) continue;
    if (matchOpeners(afterStrikes(position, home, withAllThrows))) return { home, strikes: withAllThrows };
    for (const arsenal of arsenalsAfterOpeners(position, home, budget)) {
      const strikes = findFirstHaven({ ...position, arsenal }, home, budget);
      if (strikes) return { home, strikes };
    }
  }
  return undefined;
}

/** The first haven, and then the other homes. Under a cap, every lethal home keeps its opener. */
function tourFrom(position: Position, { home, strikes }: FirstHaven): Strike[] | undefined {
  if (position.cap === Infinity) return anneal(new Tour(position, { home, strikes }));
  const next = afterStrikes(position, home, strikes);
  if (!next.homes.some(hasHostiles)) return [...strikes];
  const others = anneal(new Tour(next, { home, strikes: [] }, matchOpeners(next)));
  return others && [...strikes, ...others];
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
    let left = health;
    for (const [index, damage] of hardestFirst.entries()) {
      left -= damage;
      if (left < CRUMB) return index + 1;
    }
    return Infinity;
  };
  const needed = homes.map(({ kinds, healths }) =>
    Math.max(0, ...kinds.map((kind, index) => throwsToTurn(kind, healths[index]!))),
  );
  return needed.reduce((sum, count) => sum + count, 0) <= limited.length;
}

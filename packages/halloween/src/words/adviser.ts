import type { Action, Address, Hint } from '@sims/core';
import { countOf, formatNumber } from '@sims/core/internal';
import { beside, isDirection } from '../address';
import { healthAfter } from '../entities/monster';
import { parOf } from '../par';
import type { AnyHalloweenSimulation } from '../simulation';
import { damageTo, homeAt, type HalloweenView } from '../view';
import { addressText, kindsText } from './describe';
import { NO_PLAN } from './plan-text';
import { SearchAdviser } from './search-adviser';

/** Gives hints for one game. It keeps to its plan while the player does, so that its hints never go in circles. */
export class Adviser {
  /** The whole game as planned: the actions taken before the plan was made, then the plan. */
  private planned: readonly Action[] = [];
  private madeAt = 0;
  private readonly searcher: SearchAdviser;

  constructor(private readonly game: AnyHalloweenSimulation) {
    this.searcher = new SearchAdviser(game);
  }

  hint(): Hint {
    const { history } = this.game;
    const view = this.game.view();
    if (view.outcome === 'won') return { reason: 'The game is won.' };
    if (view.unknownRules && view.outcome === 'playing') return this.searcher.hint();
    const isOnCourse =
      history.length >= this.madeAt && history.every((action, index) => action === this.planned[index]);
    if (!isOnCourse || history.length >= this.planned.length) {
      const { verdict, plan } = parOf(view);
      if (verdict !== 'winnable')
        return { reason: NO_PLAN[verdict] + (history.length > 0 ? ' You can undo.' : '') };
      this.planned = [...history, ...plan];
      this.madeAt = history.length;
    }
    const plan = this.planned.slice(history.length);
    return { action: plan[0]!, reason: reasonFor(view, plan) };
  }
}

function reasonFor(view: HalloweenView, plan: readonly Action[]): string {
  const moves = plan.findIndex((action) => !isDirection(action));
  const walk = plan.slice(0, moves).filter(isDirection);
  const [verb, number] = plan[walk.length]!.split(' ');
  if (walk.length > 0) return whyWalk(view, walk.reduce(beside, view.player.home), verb === 'rest');
  if (verb === 'attack') return whyAttack(view, Number(number));
  const gain = -homeAt(view).toll;
  const health = Math.min(view.maxHealth ?? Infinity, view.player.health + gain * Number(number));
  return `This haven gives ${formatNumber(gain)} health a turn, and the fights ahead call for ${formatNumber(health)}.`;
}

function whyWalk(view: HalloweenView, goal: Address, toRest: boolean): string {
  const { hostiles, residents, toll } = homeAt(view, goal);
  if (toRest)
    return `Head for home ${addressText(goal)}, a haven that gives ${formatNumber(-toll)} health a turn.`;
  const gain = residents.reduce((sum, { candy }) => sum + candy, 0);
  const isBestHaven = gain > 0 && hostiles < view.hostiles && view.homes.every((home) => gain > -home.toll);
  const why = isBestHaven
    ? `Cleared, it will be your best haven yet, giving ${formatNumber(gain)} a turn.`
    : 'It is the next on a short tour.';
  return `Head for home ${addressText(goal)}, with ${countOf(hostiles, 'monster')}. ${why}`;
}

function whyAttack(view: HalloweenView, slot: number): string {
  const weapon = view.player.slots[slot - 1]!;
  const harmed = homeAt(view).residents.filter(({ kind }) => damageTo(view, kind, weapon) > 0);
  const turned = harmed.filter(({ kind, health }) => healthAfter(health, damageTo(view, kind, weapon)) === 0);
  if (turned.length > 0) return `${weapon.kind} will turn ${kindsText(turned)} at once.`;
  const why = weapon.usesLeft === null ? 'and never run out' : 'and are worth spending here';
  return `${weapon.kind} wear down ${kindsText(harmed)}, ${why}.`;
}

import type { Action } from '@sims/core';
import { countOf, formatNumber, listOf, runLengths } from '@sims/core/internal';
import { beside, isDirection } from '../address';
import type { Solution } from '../solver/solve';
import type { HalloweenView } from '../view';
import { addressText } from './describe';

export const NO_PLAN = {
  unwinnable: 'No plan can win from here: your health or your candy runs out first, whatever you do.',
  unknown: 'The solver found no plan within its budget of work, and could not prove that there is none.',
};

/** A solution in words that a person can follow: a line for each home. `view` is the position that was solved. */
export function planText(
  view: HalloweenView,
  { verdict, plan, turns, lowerBound }: Partial<Solution> & Pick<Solution, 'verdict' | 'plan' | 'turns'>,
): string[] {
  if (verdict === 'unknown' && view.unknownRules)
    return [`The solver does not know this mod's rules: ${view.unknownRules}.`];
  if (verdict !== 'winnable') return [NO_PLAN[verdict]];
  if (plan.length === 0) return ['There is no monster left, so the game is already won.'];

  const visits: { walk: Action[]; deeds: Action[] }[] = [];
  for (const action of plan) {
    const isLeaving = visits.length === 0 || (isDirection(action) && visits.at(-1)!.deeds.length > 0);
    if (isLeaving) visits.push({ walk: [], deeds: [] });
    const { walk, deeds } = visits.at(-1)!;
    if (isDirection(action)) walk.push(action);
    else deeds.push(action);
  }

  let { home } = view.player;
  const digits = String(visits.length).length;
  const lines = visits.flatMap(({ walk, deeds }, index) => {
    home = walk.filter(isDirection).reduce(beside, home);
    const way = listOf(
      runLengths(walk).map(([direction, count]) => (count > 1 ? `${direction} ×${count}` : direction)),
    );
    const heading =
      walk.length > 0 ? `Go ${way} to home ${addressText(home)}` : `Stay in home ${addressText(home)}`;
    const indent = ' '.repeat(digits + 4);
    return [
      `${String(index + 1).padStart(digits)}. ${heading}`,
      ...runLengths(deeds).map(([deed, count]) => indent + deedText(view, deed, count)),
    ];
  });
  const heading = `The neighbourhood can be saved in ${countOf(turns, 'turn')}${boundText(turns, lowerBound)}:`;
  return [heading, '', ...lines];
}

function boundText(turns: number, lowerBound: number | undefined): string {
  if (lowerBound === turns) return ', and in no fewer';
  return lowerBound ? `, and not in fewer than ${formatNumber(lowerBound)}` : '';
}

/** The weapon in the slot that an attack names. */
function weaponOf({ player }: HalloweenView, attack: Action): string | undefined {
  return attack.startsWith('attack') ? player.slots[Number(attack.split(' ')[1]) - 1]?.kind : undefined;
}

function deedText(view: HalloweenView, deed: Action, count: number): string {
  const weapon = weaponOf(view, deed);
  return `${deed}${weapon ? ` (${weapon})` : ''}${count > 1 ? `, ${formatNumber(count)} times` : ''}`;
}

import type { Action } from '@sims/core';
import { route } from '../address';
import { LONGEST_SERIES, tripToHeal } from '../macros';
import type { HalloweenView } from '../view';
import { misread, parseAction, parseAddress } from './parse-action';

/** What a typed command asks of the player: one action, or several. */
export type Order =
  | { readonly type: 'action'; readonly action: Action }
  | { readonly type: 'rest'; readonly turns: number }
  | { readonly type: 'trip'; readonly actions: readonly Action[] }
  | { readonly type: 'throws'; readonly slot: number; readonly most: number };

/** Nothing if the line's first word is no action; throws if the rest cannot be read. */
export function parseOrder(line: string, view: HalloweenView): Order | undefined {
  const text = line.trim().toLowerCase();
  const place = /^(?:go|move)(?:\s+to)?(?:\s+home)?(?:\s+(\d.*))?$/.exec(text);
  if (place) return { type: 'trip', actions: walkTo(place[1], view) };
  if (text === 'heal') return { type: 'trip', actions: heal(view) };

  const [, first = text, times] =
    /^(.*?)(?:\s+until\s+clear|(?:\s+|(?<=\d))[x×*]\s*(-?\d\S*))$/.exec(text) ?? [];
  const action = parseAction(first, view);
  if (action === undefined) return undefined;
  const [verb, number] = action.split(' ');
  if (first === text)
    return verb === 'rest' ? { type: 'rest', turns: Number(number) } : { type: 'action', action };
  if (verb !== 'attack') throw misread('Only an attack can be repeated. Try rest 20, or go ROW,COLUMN.');
  const most = times === undefined ? LONGEST_SERIES : Number(times);
  if (!Number.isInteger(most) || most < 1 || most > LONGEST_SERIES)
    throw misread(`An attack is repeated from x1 to x${LONGEST_SERIES}.`);
  return { type: 'throws', slot: Number(number), most };
}

function walkTo(place: string | undefined, view: HalloweenView): Action[] {
  if (!place) throw misread('Go where? Give a home or a way, like go 1,2 or go east.');
  const way = route(view.player.home, parseAddress(place, view));
  if (way.length === 0) throw misread('You are there already.');
  return way;
}

function heal(view: HalloweenView): Action[] {
  if (view.maxHealth === null) throw misread('Health has no cap in this game. In a haven, try rest 200.');
  if (view.player.health >= view.maxHealth) throw misread('Your health is full.');
  const trip = tripToHeal(view);
  if (trip.length === 0) throw misread('There is no haven to heal in yet.');
  return trip;
}

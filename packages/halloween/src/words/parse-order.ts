import type { Action, Address } from '@sims/core';
import { LONGEST_REST } from '../game';
import { LONGEST_SERIES } from '../series';
import { homeAt, type HalloweenView } from '../view';
import { misread, parseAction, parseAddress } from './parse-action';

/** What a typed command asks of the player: one action, or several. */
export type Order =
  | { readonly type: 'action'; readonly action: Action }
  | { readonly type: 'rest'; readonly turns: number }
  | { readonly type: 'walk'; readonly goal: Address }
  | { readonly type: 'throws'; readonly slot: number; readonly most: number };

/** Nothing if the line's first word is no action; throws if the rest cannot be read. */
export function parseOrder(line: string, view: HalloweenView): Order | undefined {
  const text = line.trim().toLowerCase();
  const place = /^(?:go|move)(?:\s+to)?(?:\s+home)?(?:\s+(\d.*))?$/.exec(text);
  if (place && !place[1]) throw misread('Go where? Give a home or a way, like go 1,2 or go east.');
  if (place) return { type: 'walk', goal: parseAddress(place[1]!, view) };
  if (/^r(est)?\s+(until\s+)?full$/.test(text)) return { type: 'rest', turns: turnsUntilFull(view) };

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

function turnsUntilFull(view: HalloweenView): number {
  const gain = -homeAt(view).toll;
  if (view.maxHealth === null) throw misread('Health has no cap in this game. Give the turns, like rest 20.');
  if (gain <= 0) throw misread('This home is no haven, so resting here does not heal you.');
  if (view.player.health >= view.maxHealth) throw misread('Your health is full.');
  return Math.min(LONGEST_REST, Math.ceil((view.maxHealth - view.player.health) / gain));
}

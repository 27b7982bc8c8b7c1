import { SimsError, type Action, type Address } from '@sims/core';
import { quote, suggestName } from '@sims/core/internal';
import { DIRECTIONS } from '../address';
import type { HalloweenView } from '../view';

export const misread = (reason: string): SimsError => new SimsError('UNKNOWN_COMMAND', reason);

const ATTACK_VERBS = ['attack', 'a', 'throw', 't'];

/**
 * A typed command as an action: `E` is `east`, `rest` is `rest 1`, and `throw nerd bombs` attacks with the
 * strongest NerdBombs. Nothing if its first word is no action; throws if the rest cannot be read.
 */
export function parseAction(line: string, view: HalloweenView): Action | undefined {
  const [verb = '', ...words] = line.trim().toLowerCase().split(/\s+/);
  const object = words.join(' ');
  if (verb === 'go' || verb === 'move') return parseAction(object, view);
  const direction = DIRECTIONS.find((name) => name === verb || name[0] === verb);
  if (direction && object !== '') throw misread(`One home at a time: just ${direction}, or go ROW,COLUMN.`);
  if (ATTACK_VERBS.includes(verb)) return `attack ${wholeNumber(object) ?? slotOf(object, view)}`;
  if (verb !== 'rest' && verb !== 'r') return direction;
  const turns = object === '' ? '1' : wholeNumber(object);
  if (turns === undefined)
    throw misread(`Rest for a whole number of turns, like rest 20, not ${quote(object)}.`);
  return `rest ${turns}`;
}

/** `2,3` or `2 3`. Without any, the player's home. */
export function parseAddress(text: string, { rows, columns, player }: HalloweenView): Address {
  if (text === '') return player.home;
  const [, row = 0, column = 0] = (/^(\d+)[\s,]+(\d+)$/.exec(text) ?? []).map(Number);
  if (row >= 1 && row <= rows && column >= 1 && column <= columns) return { row, column };
  throw misread(`A home is ROW,COLUMN, from 1,1 to ${rows},${columns}, not ${quote(text)}.`);
}

function wholeNumber(text: string): string | undefined {
  return /^(\d{1,15}|\d{1,3}(,\d{3}){1,4})$/.test(text)
    ? String(Number(text.replaceAll(',', '')))
    : undefined;
}

function slotOf(name: string, { player, factors }: HalloweenView): number {
  if (name === '') throw misread('Attack with what? Give a slot or a weapon, like attack 1.');
  const squeeze = (text: string): string => text.toLowerCase().replace(/[\s_-]/g, '');
  const kinds = Object.keys(factors.Person!);
  const exact = kinds.filter((kind) => squeeze(kind) === squeeze(name));
  const [kind, other] =
    exact.length > 0 ? exact : kinds.filter((one) => name.length > 2 && squeeze(one).includes(squeeze(name)));
  if (!kind || other) throw misread(`${quote(name)} is not one slot or weapon. ${suggestName(name, kinds)}`);
  const strengths = player.slots.map((weapon) => (weapon?.kind === kind ? weapon.modifier : -1));
  if (Math.max(...strengths) < 0) throw new SimsError('ILLEGAL_ACTION', `You have no ${kind}.`);
  return strengths.indexOf(Math.max(...strengths)) + 1;
}

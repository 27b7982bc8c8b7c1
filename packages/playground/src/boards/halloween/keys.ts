import type { HalloweenSimulation } from '@sims/halloween';
import type { Direction } from '@sims/halloween/internal';
import type { Orders } from './use-orders';

const WAYS: Partial<Record<string, Direction>> = {
  ArrowUp: 'north',
  ArrowDown: 'south',
  ArrowLeft: 'west',
  ArrowRight: 'east',
};

export const keysText = (undoable: boolean): string =>
  `Keys: the arrows walk, 1 to 0 throw, and with Shift until clear. ${undoable ? 'U undoes, and ' : ''}H hints.`;

export function deedOfKey(
  { key, code, shiftKey }: KeyboardEvent,
  game: HalloweenSimulation,
  orders: Orders,
): (() => unknown) | undefined {
  const letter = key.toLowerCase();
  if (letter === 'u' && game.model.undoable) return orders.undo;
  if (game.done) return undefined;
  if (letter === 'h') return orders.hint;
  const way = WAYS[key];
  if (way) return () => orders.act([way]);
  // Some keyboards need Shift for a digit, so it means "until clear" only where it has made the key something else.
  if (/^\d$/.test(key)) return () => orders.act([`attack ${slotOf(key)}`]);
  return shiftKey && /^Digit\d$/.test(code) ? () => orders.clearWith(slotOf(code.at(-1)!)) : undefined;
}

const slotOf = (digit: string): number => Number(digit) || 10;

import type { HalloweenSimulation } from '@sims/halloween';
import type { Direction } from '@sims/halloween/internal';
import type { Controls } from './use-controls';

const WAYS: Partial<Record<string, Direction>> = {
  ArrowUp: 'north',
  ArrowDown: 'south',
  ArrowLeft: 'west',
  ArrowRight: 'east',
};

export const keysText = (undoable: boolean): string =>
  `Keys: the arrows walk, 1 to 0 throw, and with Shift until clear. ${undoable ? 'U undoes, and ' : ''}H hints.`;

export function handlerOfKey(
  { key, code, shiftKey }: KeyboardEvent,
  game: HalloweenSimulation,
  controls: Controls,
): (() => unknown) | undefined {
  const letter = key.toLowerCase();
  if (letter === 'u' && game.model.undoable) return controls.undo;
  if (game.done) return undefined;
  if (letter === 'h') return controls.hint;
  const way = WAYS[key];
  if (way) return () => controls.move([way]);
  // Some keyboards need Shift for a digit, so it means "until clear" only where it has made the key something else.
  if (/^\d$/.test(key)) return () => controls.throwOnce(slotOf(key));
  return shiftKey && /^Digit\d$/.test(code) ? () => controls.clearWith(slotOf(code.at(-1)!)) : undefined;
}

/** The key 0 comes after 9, and stands for slot 10. */
const slotOf = (digit: string): number => (digit === '0' ? 10 : Number(digit));
export const digitOf = (slot: number): number => slot % 10;

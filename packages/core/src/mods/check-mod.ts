import { isTable } from '../params/spec';
import { invalidModel, SimsError } from '../sims-error';
import { matchName, quote, suggestName } from '../text';
import type { AnyMod } from './mod';

/** A save or a link names only an id, so a mod with one of these would be opened as the stock model. */
const STOCK_IDS = ['halloween', 'maze', 'rpg', 'quest', 'zombie'];
const SHARED_KEYS: readonly (keyof AnyMod)[] = [
  'id',
  'rulesVersion',
  'params',
  'describe',
  'metrics',
  'policies',
  'presets',
  'score',
  'show',
  'fork',
  'undoable',
];

/** Refuses a user's mod that has a stock id, or a key that would be ignored. `classKeys` are its family's. */
export function checkMod(mod: unknown, classKeys: readonly string[]): void {
  if (!isTable(mod) || typeof mod.id !== 'string')
    throw new SimsError(
      'INVALID_MODEL',
      "A mod needs an id and a version: { id: 'mine', rulesVersion: 1, … }.",
    );
  if (matchName(mod.id, STOCK_IDS))
    throw invalidModel(mod.id, 'has the id of a stock model. Give it one of its own.');
  const keys = [...classKeys, ...SHARED_KEYS];
  const stray = Object.keys(mod).find((key) => !keys.includes(key));
  if (stray !== undefined)
    throw invalidModel(
      mod.id,
      `has ${quote(stray)}, which this factory does not take. ${suggestName(stray, keys)}`,
    );
}

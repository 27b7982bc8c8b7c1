import { isTable, type Table } from '../params/spec';
import { invalidModel, SimsError } from '../sims-error';
import { matchName, quote, suggestName } from '../text';
import type { WrittenMod } from './mod';

/** A save or a link names only an id, so a mod with one of these would be opened as the stock model. */
const STOCK_IDS = ['halloween', 'maze', 'rpg', 'quest', 'zombie'];
const SHARED_KEYS: readonly (keyof WrittenMod)[] = [
  'id',
  'rulesVersion',
  'mods',
  'params',
  'describe',
  'metrics',
  'policies',
  'presets',
  'score',
  'learning',
  'show',
  'fork',
  'undoable',
  'hidesNothing',
  'upgrade',
];

/** Refuses a user's mod that has a stock id, or a key that would be ignored or misread. `classKeys` are its family's. */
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

  const { id, params, describe = {}, fork = 'replay' } = mod;
  if (params && (params as Table).kind !== 'group')
    throw invalidModel(id, "needs a group for its params: param.group('What it is', { … }).");
  const sentences = isTable(describe) ? Object.values(describe) : [describe];
  if (sentences.some((sentence) => typeof sentence !== 'function'))
    throw invalidModel(id, 'needs a function for each of its events: describe: { howled: (event) => … }.');
  if (fork !== 'replay' && fork !== 'copy') throw invalidModel(id, "needs a fork of 'replay' or 'copy'.");
}

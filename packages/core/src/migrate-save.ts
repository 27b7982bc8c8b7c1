import { isTable } from './params/spec';
import { SimsError } from './sims-error';

/** The one format in which saves are written. */
export const SAVE_FORMAT = 2;

/** Turns a save of any earlier format into today's. No other file knows of those. It checks only the version. */
export function migrateSave(json: unknown): unknown {
  if (!isTable(json) || json.formatVersion === undefined)
    throw new SimsError('INVALID_SAVE', 'This is not a save, which is an object with a formatVersion.');
  const format = json.formatVersion;
  if (typeof format === 'number' && format > SAVE_FORMAT)
    throw new SimsError(
      'UNSUPPORTED_VERSION',
      `The save has format ${format}, and this version of Sims reads up to ${SAVE_FORMAT}. Update Sims to open it.`,
    );
  // Format 1 has no changes of dice.
  if (format === 1) return { diceChanges: [], ...json, formatVersion: 2 };
  return json;
}

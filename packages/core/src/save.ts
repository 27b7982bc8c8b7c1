import * as v from 'valibot';
import { isTable, ownValue } from './params/spec';
import { SimsError } from './sims-error';
import { quote } from './text';

/** Format 2 is format 1 with `diceChanges`, which release 1 would drop, and so replay another run. */
const NEWEST_FORMAT = 2;

/** A run as plain JSON. It holds no state: loading replays the actions. */
export interface Save {
  readonly formatVersion: number;
  readonly model: string;
  readonly rulesVersion: number;
  readonly seed: string;
  readonly params: Readonly<Record<string, unknown>>;
  readonly actions: readonly string[];
  /** Only where the run is a fork with other dice, in order. */
  readonly diceChanges?: readonly DiceChange[];
}

export function saveOf(
  run: Omit<Save, 'formatVersion' | 'diceChanges'>,
  diceChanges: readonly DiceChange[],
): Save {
  return diceChanges.length === 0
    ? { formatVersion: 1, ...run }
    : { formatVersion: NEWEST_FORMAT, ...run, diceChanges };
}

const TEXT = 'text';
const WHOLE = 'a whole number';
const seedSchema = v.pipe(v.union([v.string(), v.number()], TEXT), v.transform(String));
const changesSchema = v.pipe(
  v.array(
    v.object({ at: v.pipe(v.number(WHOLE), v.safeInteger(WHOLE)), dice: seedSchema }, 'a table'),
    'a list',
  ),
  v.check(
    (changes) => changes.every(({ at }, index) => at >= (changes[index - 1]?.at ?? 0)),
    'in order, from 0 on',
  ),
);
const firstSchema = v.object({
  formatVersion: v.picklist([1, NEWEST_FORMAT], `1 or ${NEWEST_FORMAT}`),
  model: v.string(TEXT),
  rulesVersion: v.pipe(v.number(WHOLE), v.safeInteger(WHOLE)),
  seed: seedSchema,
  params: v.custom<Save['params']>(isTable, 'a table'),
  actions: v.array(v.string(TEXT), 'a list'),
});

const secondSchema = v.object({ ...firstSchema.entries, diceChanges: changesSchema });

/** Throws `INVALID_ARGUMENT` unless they could be a save's. */
export function parseDiceChanges(given: unknown): readonly DiceChange[] {
  const result = v.safeParse(changesSchema, given);
  if (result.success) return result.output;
  throw new SimsError('INVALID_ARGUMENT', 'diceChanges must be a list of { at, dice }, in order.');
}

/** Checks that `json` has the shape of a save. */
export function parseSave(json: unknown): Save {
  const format = ownValue(json, 'formatVersion');
  if (format === undefined)
    throw new SimsError('INVALID_SAVE', 'This is not a save: it has no formatVersion.');
  if (typeof format === 'number' && format > NEWEST_FORMAT) {
    const message = `The save has format ${format}, and this version of Sims reads up to ${NEWEST_FORMAT}. Update Sims to open it.`;
    throw new SimsError('UNSUPPORTED_VERSION', message);
  }
  if (format === 1 && ownValue(json, 'diceChanges') !== undefined)
    throw new SimsError(
      'INVALID_SAVE',
      'The save is damaged: with diceChanges, its formatVersion must be 2.',
    );
  const result = v.safeParse(format === NEWEST_FORMAT ? secondSchema : firstSchema, json, {
    abortEarly: true,
  });
  if (result.success) {
    const save: Save = result.output;
    if ((save.diceChanges?.at(-1)?.at ?? 0) <= save.actions.length) return save;
    throw new SimsError('INVALID_SAVE', 'The save is damaged: its dice change after its last action.');
  }
  const [issue] = result.issues;
  const fault =
    issue.input === undefined ? 'is missing' : `must be ${issue.message}, not ${quote(issue.input)}`;
  throw new SimsError('INVALID_SAVE', `The save is damaged: ${v.getDotPath(issue) ?? 'it'} ${fault}.`);
}

/** After `at` actions, a run went on with other dice. */
export interface DiceChange {
  readonly at: number;
  readonly dice: string;
}

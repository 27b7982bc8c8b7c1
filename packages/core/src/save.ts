import * as v from 'valibot';
import { FINGERPRINT_PATTERN } from './fingerprint';
import { migrateSave, SAVE_FORMAT } from './migrate-save';
import { isTable } from './params/spec';
import { invalidArgument, SimsError } from './sims-error';
import { quote } from './text';

/** A run as plain JSON. It holds no state: loading replays the actions. */
export interface Save {
  readonly formatVersion: number;
  readonly model: string;
  readonly rulesVersion: number;
  readonly seed: string;
  readonly params: Readonly<Record<string, unknown>>;
  readonly actions: readonly string[];
  /** In order. Only a fork with other dice has any. */
  readonly diceChanges: readonly DiceChange[];
  /** In order: the commands that stood for several actions, if there were any. */
  readonly moves?: readonly Move[];
  /** Of where the run stood. A save without one loads wherever its actions lead. */
  readonly fingerprint?: string;
}

/** What a player did in one go, and takes back in one go: `count` actions, after `at` others. */
export interface Move {
  readonly at: number;
  readonly count: number;
  /** As it was typed, if it was. */
  readonly command?: string;
}

/** After `at` actions, a run went on with other dice. */
export interface DiceChange {
  readonly at: number;
  readonly dice: string;
  /** Whether every `Rng` that the rules had split or cloned took new dice too. A fork says so if there were any. */
  readonly splits?: true;
}

/** A save in today's format. `params` are a model's complete parameters. */
export function saveOf(run: Omit<Save, 'formatVersion' | 'params'> & { readonly params: unknown }): Save {
  return { formatVersion: SAVE_FORMAT, ...run } as Save;
}

const TEXT = 'text';
const WHOLE = 'a whole number';
const wholeSchema = v.pipe(v.number(WHOLE), v.safeInteger(WHOLE));
const seedSchema = v.pipe(v.union([v.string(), v.number()], TEXT), v.transform(String));
const diceChangesSchema = v.pipe(
  v.array(
    v.object({ at: wholeSchema, dice: seedSchema, splits: v.optional(v.literal(true, 'true')) }, 'a table'),
    'a list',
  ),
  v.check(
    (changes) => changes.every(({ at }, index) => at >= (changes[index - 1]?.at ?? 0)),
    'in order, from 0 on',
  ),
);
const moveSchema = v.object(
  { at: wholeSchema, count: wholeSchema, command: v.optional(v.string(TEXT)) },
  'a table',
);
const saveSchema = v.object({
  formatVersion: v.literal(SAVE_FORMAT, `from 1 to ${SAVE_FORMAT}`),
  model: v.string(TEXT),
  rulesVersion: wholeSchema,
  seed: seedSchema,
  params: v.custom<Save['params']>(isTable, 'a table'),
  actions: v.array(v.string(TEXT), 'a list'),
  diceChanges: diceChangesSchema,
  moves: v.optional(v.array(moveSchema, 'a list')),
  fingerprint: v.optional(v.pipe(v.string(TEXT), v.regex(FINGERPRINT_PATTERN, 'as Sims wrote it'))),
});

/** Throws `INVALID_ARGUMENT` unless they could be a save's. */
export function parseDiceChanges(given: unknown): readonly DiceChange[] {
  const result = v.safeParse(diceChangesSchema, given);
  if (result.success) return result.output;
  throw invalidArgument('diceChanges must be a list of { at, dice }, in order.');
}

/** Checks that `json` has the shape of a save, and gives it in today's format. */
export function parseSave(json: unknown): Save {
  const result = v.safeParse(saveSchema, migrateSave(json), { abortEarly: true });
  if (!result.success) {
    const [issue] = result.issues;
    const fault =
      issue.input === undefined ? 'is missing' : `must be ${issue.message}, not ${quote(issue.input)}`;
    throw damaged(`${v.getDotPath(issue) ?? 'it'} ${fault}`);
  }
  const save = result.output;
  if (save.diceChanges.some(({ at }) => at > save.actions.length))
    throw damaged('its dice change after its last action');
  if (save.moves?.some((move) => !isWithin(move, save.actions.length)))
    throw damaged('its moves do not fit its actions');
  return save;
}

/** Whether a move is made of actions that a history of this length has. */
export function isWithin({ at, count }: Move, length: number): boolean {
  return Number.isInteger(at) && Number.isInteger(count) && at >= 0 && count >= 1 && at + count <= length;
}

function damaged(fault: string): SimsError {
  return new SimsError('INVALID_SAVE', `The save is damaged: ${fault}.`);
}

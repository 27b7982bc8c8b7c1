import * as v from 'valibot';
import { isTable, ownValue } from './params/spec';
import { SimsError } from './sims-error';
import { quote } from './text';

export const SAVE_FORMAT = 1;

/** A run as plain JSON. It holds no state: loading replays the actions. */
export interface Save {
  readonly formatVersion: number;
  readonly model: string;
  readonly rulesVersion: number;
  readonly seed: string;
  readonly params: Readonly<Record<string, unknown>>;
  readonly actions: readonly string[];
}

const TEXT = 'text';
const WHOLE = 'a whole number';
const saveSchema = v.object({
  formatVersion: v.literal(SAVE_FORMAT, String(SAVE_FORMAT)),
  model: v.string(TEXT),
  rulesVersion: v.pipe(v.number(WHOLE), v.safeInteger(WHOLE)),
  seed: v.pipe(v.union([v.string(), v.number()], TEXT), v.transform(String)),
  params: v.custom<Save['params']>(isTable, 'a table'),
  actions: v.array(v.string(TEXT), 'a list'),
});

/** Checks that `json` has the shape of a save. */
export function parseSave(json: unknown): Save {
  const format = ownValue(json, 'formatVersion');
  if (format === undefined)
    throw new SimsError('INVALID_SAVE', 'This is not a save: it has no formatVersion.');
  if (typeof format === 'number' && format > SAVE_FORMAT) {
    const message = `The save has format ${format}, and this version of Sims reads up to ${SAVE_FORMAT}. Update Sims to open it.`;
    throw new SimsError('UNSUPPORTED_VERSION', message);
  }
  const result = v.safeParse(saveSchema, json, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const fault =
    issue.input === undefined ? 'is missing' : `must be ${issue.message}, not ${quote(issue.input)}`;
  throw new SimsError('INVALID_SAVE', `The save is damaged: ${v.getDotPath(issue) ?? 'it'} ${fault}.`);
}

// A fingerprint tells whether a replay ends where a saved run stood. Saves hold them, so these hashes never change.
//
// It is a hash of the save's history, a dash, and then a hash of the name and one of the value for each part of the
// position: the dice, whether it has ended, each metric, and each field of the view. A part that only one of two
// fingerprints has is passed over, so a model may gain, lose or rename metrics and fields and still open its saves.
import { isTable } from './params/spec';
import { scramble } from './seed';

/** Of a hash, in base 36. A changed part goes unnoticed once in 46,656 times. */
const DIGITS = 3;
const HISTORY_DIGITS = 5;
/** A view with more fields is one part, so that a link stays short. */
const MOST_FIELDS = 32;
const DEEPEST = 64;

export const FINGERPRINT_PATTERN = /^[0-9a-z]{5}-([0-9a-z]{6})*$/;

/** The parts of a position, by the words that a message has for them. */
export type Parts = readonly (readonly [name: string, value: unknown])[];

interface History {
  readonly seed: string;
  readonly actions: readonly string[];
  readonly diceChanges: readonly { readonly at: number; readonly dice: string }[];
}

export function fingerprintOf(history: History, parts: Parts): string {
  return `${historyHash(history)}-${parts.map(hashPart).join('')}`;
}

/** Whether a fingerprint was taken of this very history. If so, the save is not damaged there. */
export function isOfHistory(fingerprint: string, history: History): boolean {
  return fingerprint.startsWith(`${historyHash(history)}-`);
}

/** The names of the parts that are not as the fingerprint has them. */
export function changedParts(fingerprint: string, parts: Parts): string[] {
  const saved: string[] = fingerprint.slice(HISTORY_DIGITS + 1).match(/.{6}/g) ?? [];
  const hashes = parts.map(hashPart);
  // Two names may have one hash, so a part has changed only if its saved hash is nowhere to be found.
  const missing = saved.filter((hash) => !hashes.includes(hash)).map((hash) => hash.slice(0, DIGITS));
  return parts.filter((_, index) => missing.includes(hashes[index]!.slice(0, DIGITS))).map(([name]) => name);
}

/** Each field of a table as a part. `prefix` goes before its name. */
export function fieldsAsParts(prefix: string, table: unknown, most = MOST_FIELDS): Parts {
  const fields = isTable(table) && !(Symbol.iterator in table) ? Object.entries(table) : [];
  if (fields.length === 0 || fields.length > most) return [[prefix, table]];
  return fields.map(([name, value]) => [`${prefix}.${name}`, value]);
}

function historyHash({ seed, actions, diceChanges }: History): string {
  const changes = diceChanges.map(({ at, dice }) => `${at} ${dice}`);
  return digitsOf([seed, ...changes, ...actions].reduce(addText, 0), HISTORY_DIGITS);
}

/** The names of the fields inside a part count as its name. So a part that gains one is a new part. */
function hashPart([name, value]: Parts[number]): string {
  const hasher = new Hasher();
  const valueHash = hasher.hash(value, 0);
  const nameHash = [...hasher.fieldNames].sort().reduce(addText, addText(0, name));
  return digitsOf(nameHash, DIGITS) + digitsOf(valueHash, DIGITS);
}

class Hasher {
  readonly fieldNames = new Set<string>();
  private readonly known = new Map<object, number>();

  hash(value: unknown, depth: number): number {
    if (typeof value === 'number') return hashNumber(value);
    // A phrase is for people to read, and may be reworded.
    if (typeof value === 'string') return /\s/.test(value) ? 0 : addText(0, value);
    if (typeof value === 'boolean' || typeof value === 'bigint') return addText(0, String(value));
    if (typeof value !== 'object' || value === null || depth === DEEPEST) return 0;
    if (!this.known.has(value)) {
      // For a circle that leads back here.
      this.known.set(value, 0);
      this.known.set(value, this.hashObject(value, depth + 1));
    }
    return this.known.get(value)!;
  }

  private hashObject(value: object, depth: number): number {
    let hash = 1;
    if (Symbol.iterator in value) {
      for (const item of value as Iterable<unknown>) hash = add(hash, this.hash(item, depth));
      return hash;
    }
    for (const name of Object.keys(value).sort()) {
      this.fieldNames.add(name);
      hash = add(hash, this.hash((value as Record<string, unknown>)[name], depth));
    }
    return hash;
  }
}

/** A fraction counts to about seven digits, since engines round the last of `Math.exp` and its like differently. */
function hashNumber(value: number): number {
  const rounded = Number.isInteger(value) ? value : Math.fround(value);
  return (rounded | 0) === rounded ? add(1, rounded) : addText(1, String(rounded));
}

function addText(hash: number, text: string): number {
  let sum = add(hash, text.length);
  for (let index = 0; index < text.length; index++) sum = add(sum, text.charCodeAt(index));
  return sum;
}

function add(hash: number, word: number): number {
  return scramble(scramble(hash + 1) ^ word);
}

function digitsOf(hash: number, digits: number): string {
  return (hash >>> 0).toString(36).padStart(digits, '0').slice(-digits);
}

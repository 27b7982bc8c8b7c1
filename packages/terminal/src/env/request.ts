import { SimsError, type Action, type Seed } from '@sims/core';
import { invalidArgument, messageOf, quote } from '@sims/core/internal';

/** What one line asks for. */
export type Request =
  | { readonly type: 'describe' }
  | { readonly type: 'reset'; readonly seed: Seed | undefined }
  | { readonly type: 'step'; readonly action: Action | number };

const USAGE = 'Send one of {"describe": true}, {"reset": {"seed": 7}} and {"step": ACTION}.';

/** Throws `UNKNOWN_COMMAND`, or `INVALID_ARGUMENT` for a known request with a wrong value. */
export function parseRequest(line: string): Request {
  const entries = entriesOf(parseJson(line)) ?? [];
  const [type, value] = entries.length === 1 ? entries[0]! : [];
  if (type === 'describe' && value === true) return { type };
  if (type === 'reset') return { type, seed: seedIn(value) };
  if (type !== 'step') throw new SimsError('UNKNOWN_COMMAND', `That is no request. ${USAGE}`);
  if (typeof value === 'string' || typeof value === 'number') return { type, action: value };
  throw invalidArgument(`step takes an action or its index, not ${quote(value)}.`);
}

function parseJson(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch (error) {
    throw new SimsError('UNKNOWN_COMMAND', `That is not JSON (${messageOf(error)}). ${USAGE}`);
  }
}

function seedIn(reset: unknown): Seed | undefined {
  if (!entriesOf(reset)?.every(([key]) => key === 'seed'))
    throw invalidArgument('reset takes {"seed": 7}, or {} for a fresh seed.');
  const { seed = null } = reset as { seed?: unknown };
  if (seed === null) return undefined;
  if (typeof seed === 'string') return seed;
  if (typeof seed !== 'number') throw invalidArgument(`A seed is text or a number, not ${quote(seed)}.`);
  if (Math.abs(seed) <= Number.MAX_SAFE_INTEGER) return seed;
  throw invalidArgument('A number so long loses digits in JSON. Put this seed in quotes.');
}

function entriesOf(value: unknown): [string, unknown][] | undefined {
  return typeof value === 'object' && value && !Array.isArray(value) ? Object.entries(value) : undefined;
}

// Typed arrays of zeros, which a fork copies at the speed of memory.
import { numbersOnly } from '@sims/core/internal';

export const bytes = (length: number): Uint8Array => numbersOnly(new Uint8Array(length));
export const integers = (length: number): Int32Array => numbersOnly(new Int32Array(length));
export const reals = (length: number): Float64Array => numbersOnly(new Float64Array(length));

/** Each new list costs as much as many turns of an agent, so none is shorter. */
const LEAST_ROOM = 256;

/** The same list if it has room for `length` numbers, or else a longer copy. */
export function withRoom<List extends Int32Array | Float64Array>(list: List, length: number): List {
  return length <= list.length ? list : longer(list, Math.max(2 * length, LEAST_ROOM));
}

function longer<List extends Int32Array | Float64Array>(list: List, length: number): List {
  const copy = list instanceof Int32Array ? integers(length) : reals(length);
  copy.set(list);
  return copy as List;
}

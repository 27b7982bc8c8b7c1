import { invalidArgument } from './sims-error';
import { quote } from './text';

/** Any text or number. `100` and `'100'` are one seed. */
export type Seed = string | number;

export function seedText(seed: Seed): string {
  if (typeof seed === 'string' || Number.isFinite(seed)) return String(seed);
  throw invalidArgument(`A seed must be text or a finite number, not ${quote(seed)}.`);
}

/**
 * Four 32-bit words, each of which depends on every character. pure-rand does not mix its seed, so
 * without this, seeds 1, 2, 3 would give runs that are alike. Every stored seed depends on this function.
 */
export function hashSeed(seed: string, stream: string): [number, number, number, number] {
  // The length goes first, so that no seed and stream spell the same text as another pair.
  const text = `${stream.length}:${stream}${seed}`;
  let [a, b, c, d] = [0x243f6a88, 0x13198a2e, 0x299f31d0, 0x082efa98];
  // Two rounds past the end carry the last character into all four words.
  for (let index = 0; index < text.length + 2; index++) {
    a = scramble((a ^ d) + (index < text.length ? text.charCodeAt(index) + 1 : 0));
    b = scramble(b + a);
    c = scramble(c ^ b);
    d = scramble(d + c);
  }
  // A generator whose state is all zeros would never leave it.
  return [a, b, c, a | b | c | d ? d : 1];
}

/** MurmurHash3's finalizer: one-to-one, and each bit in flips about half of the bits out. */
export function scramble(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

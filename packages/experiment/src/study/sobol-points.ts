import type { Rng } from '@sims/core';
import lobos from 'lobos';

const WORD = 2 ** 32;

/**
 * Points that fill the unit cube evenly: Sobol's sequence with Joe and Kuo's directions, and Owen's scrambling,
 * which keeps it as even and makes each point uniform. It is at its best when `count` is a power of two.
 */
export function sobolPoints(dimensions: number, count: number, rng: Rng): number[][] {
  const keys = Array.from({ length: dimensions }, () => rng.below(WORD));
  return new lobos.Sobol(dimensions)
    .take(count)
    .map((point) => point.map((share, axis) => (scrambled(share * WORD, keys[axis]!) + 0.5) / WORD));
}

/** Each bit is flipped by a coin that depends on all the bits above it. */
function scrambled(word: number, key: number): number {
  let result = 0;
  let hash = key;
  for (let bit = 31; bit >= 0; bit--) {
    hash = mixed(hash + 0x9e3779b9);
    const own = (word >>> bit) & 1;
    result = 2 * result + (own ^ (hash >>> 31));
    hash ^= own;
  }
  return result;
}

/** The last step of MurmurHash3, in which every bit of a word reaches every other. */
function mixed(word: number): number {
  word = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
  return word ^ (word >>> 16);
}

import { Rng } from '@sims/core';

/** A seed for a run that was given none, short enough to type again. */
export function freshSeed(): string {
  return new Rng(crypto.getRandomValues(new Uint32Array(4)).join()).seed().slice(0, 8);
}

import { Rng } from './rng';
import type { Seed } from './seed';

/** Whether nothing has been drawn from dice that were made with this seed and stream. */
export function isUntouched(rng: Rng, seed: Seed, stream?: string): boolean {
  return Rng.stateOf(rng) === Rng.stateOf(new Rng(seed, stream));
}

import { it } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';

// Each visit to a page costs half a second, so `npm test` has one case of each kind.

export const itForRelease = it.runIf(isRelease);

/** All of the cases for a release, and otherwise the first. */
export const byTier = (cases) => (isRelease ? cases : cases.slice(0, 1));

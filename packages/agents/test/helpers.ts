import { expect } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';

export const PROPERTY = { seed: 1, numRuns: isRelease ? 1500 : 100 };

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
export const ascending = (numbers) => numbers.toSorted((first, second) => first - second);
export const idsOf = (agents) => ascending(agents.map(({ id }) => id));

export const refusal = (message) =>
  expect.objectContaining({ code: 'INVALID_ARGUMENT', message: expect.stringMatching(message) });

/** Every query about the neighbours of `center` must give these. */
export function expectNeighbors(map, center, radius, expected) {
  const isEven = ({ id }) => id % 2 === 0;
  const even = expected.filter(isEven);
  expect([
    idsOf(map.neighbors(center, radius)),
    map.forEachNeighbor(center, radius, () => undefined),
    map.countNeighbors(center, radius),
    map.countNeighbors(center, radius, isEven),
  ]).toEqual([idsOf(expected), expected.length, expected.length, even.length]);
  const picked = map.pickNeighbor(center, radius, isEven);
  expect(even.length > 0 ? even.includes(picked) : picked === undefined).toBe(true);
}

/** The same for its cells. */
export function expectNeighborCells(map, cell, radius, expected) {
  expect(ascending(map.neighborCells(cell, radius))).toEqual(expected);
  const empty = expected.filter((other) => map.isEmpty(other));
  const picked = map.pickNeighborCell(cell, radius, (other) => map.isEmpty(other));
  expect(empty.length > 0 ? empty : [undefined]).toContain(picked);
}

/** Each of `count` outcomes must come about as often, within four standard deviations. */
export function expectEven(count, draw) {
  const EACH = 400;
  const tally = new Map();
  for (const outcome of times(EACH * count, draw)) tally.set(outcome, (tally.get(outcome) ?? 0) + 1);
  expect(tally.size).toBe(count);
  for (const seen of tally.values()) expect(Math.abs(seen - EACH)).toBeLessThan(4 * Math.sqrt(EACH));
}

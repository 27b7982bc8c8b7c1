import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { describe, expect, it } from 'vitest';
import { Rng } from '../src';
import { failure } from './dice-race';

const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index));

function chiSquare(values, bins) {
  const counts = new Array(bins).fill(0);
  for (const value of values) counts[value]++;
  const expected = values.length / bins;
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

describe('Rng', () => {
  it('keeps its results for good', () => {
    const rng = new Rng('promise');
    expect([
      rng.float(),
      rng.int(1, 6),
      rng.int(-1e12, 1e12),
      rng.below(1000),
      rng.chance(0.5),
      rng.between(2, 3),
    ]).toMatchInlineSnapshot(`
      [
        0.39276978297022513,
        6,
        -247047516608,
        624,
        true,
        2.3292352248426083,
      ]
    `);
    expect([
      rng.pick(['a', 'b', 'c']),
      rng.shuffled([1, 2, 3, 4]).join(''),
      rng.weighted([1, 2, 3], (n) => n),
      rng.seed(),
    ]).toMatchInlineSnapshot(`
      [
        "c",
        "1324",
        3,
        "qm1x0x8s01wws",
      ]
    `);
  });

  it('reads a number and its text as one seed, and streams as different ones', () => {
    expect(new Rng(100).float()).toBe(new Rng('100').float());
    const firsts = [new Rng('ab'), new Rng('ab', 'policy'), new Rng('b', 'a'), new Rng('ab\0'), new Rng('')];
    expect(new Set(firsts.map((rng) => rng.float())).size).toBe(5);
    expect(new Rng(2 ** 32 + 1).float()).not.toBe(new Rng(1).float());
  });

  // 66.6 is the 99.9th percentile of chi-square with 35 degrees of freedom.
  const pairsOfNeighbours = (die) =>
    chiSquare(
      times(7200, (pair) => die(2 * pair) * 6 + die(2 * pair + 1)),
      36,
    );

  it.each([0, 1, 2, 10])('gives neighbouring seeds unrelated dice at draw %i', (skipped) => {
    const die = (rng) => times(skipped + 1, () => rng.int(0, 5)).at(-1);
    expect(pairsOfNeighbours((seed) => die(new Rng(seed)))).toBeLessThan(66.6);
    expect(pairsOfNeighbours((seed) => die(new Rng(`run-${seed}-of-many`)))).toBeLessThan(66.6);
  });

  it('would fail that test without the hash', () => {
    expect(pairsOfNeighbours((seed) => uniformInt(xoroshiro128plus(seed), 0, 5))).toBeGreaterThan(1000);
  });

  it('draws evenly, with both bounds', () => {
    const rng = new Rng(1);
    expect(
      chiSquare(
        times(72_000, () => rng.int(-3, 32) + 3),
        36,
      ),
    ).toBeLessThan(66.6);
    expect(
      chiSquare(
        times(72_000, () => Math.floor(rng.float() * 36)),
        36,
      ),
    ).toBeLessThan(66.6);
    expect(
      chiSquare(
        times(72_000, () => Math.floor(rng.below(36e8) / 1e8)),
        36,
      ),
    ).toBeLessThan(66.6);
    expect(rng.int(7, 7)).toBe(7);
  });

  it('keeps to its chances and weights', () => {
    const rng = new Rng(2);
    const share = (draw) => times(40_000, draw).filter(Boolean).length / 40_000;
    expect([share(() => rng.chance(0)), share(() => rng.chance(1))]).toEqual([0, 1]);
    expect(share(() => rng.chance(0.8))).toBeCloseTo(0.8, 2);
    expect(share(() => rng.weighted([0, 1, 3, 0], (weight) => weight) === 3)).toBeCloseTo(0.75, 2);
    expect(share(() => rng.weighted([0, 1, 3, 0], (weight) => weight) === 0)).toBe(0);
    expect(share(() => rng.shuffled([1, 2, 3]).join('') === '123')).toBeCloseTo(1 / 6, 2);
  });

  it('draws seeds that a spreadsheet reads as text', () => {
    const rng = new Rng(3);
    for (const seed of times(500, () => rng.seed())) expect(seed).toMatch(/^[b-z][b-z\d]{12}$/);
  });

  it.each([
    (rng) => rng.int(2, 1),
    (rng) => rng.int(0.5, 2),
    (rng) => rng.below(0),
    (rng) => rng.below(NaN),
    (rng) => rng.pick([]),
    (rng) => rng.weighted([1], () => 0),
    (rng) => rng.weighted([2, -1], (weight) => weight),
    (rng) => rng.weighted([2, NaN], (weight) => weight),
    (rng) => rng.weighted([Infinity, 2], (weight) => weight),
    () => new Rng(undefined),
    () => new Rng(NaN),
  ])('refuses %s', (draw) => {
    expect(() => draw(new Rng(1))).toThrow(failure('INVALID_ARGUMENT'));
  });
});

it('lends its state to code that draws by itself, and goes on from where that stopped', () => {
  const [rng, twin] = [new Rng(1), new Rng(1)];
  const words = new Int32Array(4);
  rng.writeState(words);
  const generator = xoroshiro128plusFromState([...words]);
  expect(generator.next() >>> 24).toBe(twin.below(256));
  rng.readState(Int32Array.from(generator.getState()));
  expect(rng.float()).toBe(twin.float());
});

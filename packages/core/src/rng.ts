import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { binomial, exponential, normal, poisson } from './distributions';
import { Follower, Lineage } from './lineage';
import { hashSeed, scramble, seedText, type Seed } from './seed';
import { invalidArgument } from './sims-error';

const WORD = 0x1_0000_0000;
/** A 32-bit word times a count up to this still fits a double exactly. */
const LARGEST_QUICK_COUNT = 0x20_0000;
/** Without vowels, a seed spells no word, no month and no exponent. */
const SEED_LETTERS = 'bcdfghjkmnpqrstvwxyz';
const SEED_CHARACTERS = `${SEED_LETTERS}0123456789`;
const SEED_LENGTH = 13;

/** Seeded dice. The same seed and calls give the same results on any machine and in any release. */
export class Rng {
  private generator: RandomGenerator;
  /** Only a run's own dice have one, and those that its rules have made from them. */
  private lineage: Lineage | undefined = undefined;

  /** Each `stream` of one seed is unrelated to the others. */
  constructor(seed: Seed, stream = '') {
    this.generator = xoroshiro128plusFromState(hashSeed(seedText(seed), stream));
  }

  /** @internal A run's own dice. */
  static forRun(seed: Seed): Rng {
    const rng = new Rng(seed);
    rng.lineage = new Lineage();
    return rng;
  }

  /** @internal A fork's own dice. `twins` learns of them, for the copy of the rules. */
  static forFork(rng: Rng, twins: Map<unknown, unknown>): Rng {
    const lineage = rng.lineage!.clone();
    const twin = Rng.of(rng.generator.clone(), lineage);
    twins.set(rng, twin).set(rng.lineage, lineage);
    return twin;
  }

  /** @internal Has a run's dice give the numbers that `other` would. With `splits`, what was split from them changes too. */
  static replace(rng: Rng, other: Rng, splits?: boolean): void {
    rng.generator = other.generator.clone();
    if (splits) rng.lineage!.renew(other.generator.clone());
  }

  /** @internal Whether the rules have split or cloned a run's dice. */
  static hasFollowers(rng: Rng): boolean {
    return rng.lineage!.hasFollowers;
  }

  /** @internal Does some work, during which each number that these dice give passes through `alter`. */
  static intercept<Result>(rng: Rng, alter: (word: number) => number, work: () => Result): Result {
    const { generator } = rng;
    rng.generator = {
      next: () => alter(generator.next()),
      clone: () => generator.clone(),
      getState: () => generator.getState(),
    };
    const result = work();
    rng.generator = generator;
    return result;
  }

  /** @internal A hash of where these dice stand. Saves hold it, so it never changes. */
  static stateOf({ generator }: Rng): number {
    return generator.getState().reduce((hash, word) => scramble(hash ^ word), 0);
  }

  /** @internal It changes whenever a run's dice are drawn from, or any that were made from them. */
  static markOf(rng: Rng): number {
    return Rng.stateOf(rng) + (rng.lineage?.draws ?? 0);
  }

  private static of(generator: RandomGenerator, lineage: Lineage | undefined): Rng {
    const rng = Object.create(Rng.prototype) as Rng;
    rng.generator = generator;
    rng.lineage = lineage;
    return rng;
  }

  /**
   * New dice, unrelated to these, from four of their numbers. It is far quicker than a new seed. When a fork or a
   * trial gives the rules other dice, what they have split from theirs changes too.
   */
  split(): Rng {
    const { generator, lineage } = this;
    const word = (): number => scramble(generator.next());
    // A generator whose state is all zeros would never leave it.
    const split = xoroshiro128plusFromState([word(), word(), word(), word() | 1]);
    if (!lineage) return Rng.of(split, undefined);
    lineage.splits++;
    return Rng.of(new Follower(split, lineage, lineage.splits), lineage);
  }

  /** Dice that will give the same numbers as these, and leave these as they are. */
  clone(): Rng {
    const { lineage } = this;
    const clone = this.generator.clone();
    return Rng.of(lineage && !(clone instanceof Follower) ? new Follower(clone, lineage, 0) : clone, lineage);
  }

  /**
   * Writes where these dice stand into four words, for code that draws by itself, such as WebAssembly. They are the
   * two 64-bit numbers of xoroshiro128+, each with its high word first. `readState` takes them back.
   */
  writeState(words: Int32Array): void {
    const state = this.generator.getState();
    for (let word = 0; word < state.length; word++) words[word] = state[word]!;
  }

  /** Goes on from the four words that `writeState` gave, and that other code has drawn from since. */
  readState(words: Int32Array): void {
    const generator = xoroshiro128plusFromState([words[0]!, words[1]!, words[2]!, words[3]!]);
    if (this.generator instanceof Follower) this.generator.skipTo(generator);
    else this.generator = generator;
  }

  /** From 0, inclusive, to 1, exclusive. */
  float(): number {
    return uniformFloat64(this.generator);
  }

  /** A real number from `min` to `max`. */
  between(min: number, max: number): number {
    return min + (max - min) * this.float();
  }

  /** A whole number from `min` to `max`, both inclusive. */
  int(min: number, max: number): number {
    if (!Number.isSafeInteger(min) || !Number.isSafeInteger(max) || min > max) {
      throw invalidArgument(`Cannot draw a whole number from ${min} to ${max}.`);
    }
    const count = max - min + 1;
    return count > LARGEST_QUICK_COUNT ? uniformInt(this.generator, min, max) : min + this.below(count);
  }

  /** A whole number from 0, inclusive, to `count`, exclusive. */
  below(count: number): number {
    if (!(count >= 1 && count <= LARGEST_QUICK_COUNT && (count | 0) === count)) return this.int(0, count - 1);
    // Lemire's method: as unbiased as `uniformInt`, but it multiplies where that divides twice.
    for (;;) {
      const word = this.generator.next();
      const remainder = Math.imul(word, count) >>> 0;
      if (remainder >= count || remainder >= WORD % count) return (((word >>> 0) * count) / WORD) | 0;
    }
  }

  /** True with the given probability: never at 0, always at 1. */
  chance(probability: number): boolean {
    return this.generator.next() >>> 0 < probability * WORD;
  }

  /** From the bell curve with this mean and standard deviation. */
  normal(mean = 0, sd = 1): number {
    return normal(this, mean, sd);
  }

  /** The wait for an event that comes `rate` times in a unit of time. Its mean is `1 / rate`: `Infinity` at 0. */
  exponential(rate = 1): number {
    return exponential(this, rate);
  }

  /** How many independent events happen, where `mean` are expected. It is exact, and quick for any mean. */
  poisson(mean: number): number {
    return poisson(this, mean);
  }

  /** How many of `n` trials succeed, each with the chance `p`. It is exact, and quick for any `n`. */
  binomial(n: number, p: number): number {
    return binomial(this, n, p);
  }

  /** One of the items, each with equal chance. */
  pick<Item>(items: readonly Item[]): Item {
    if (items.length === 0) throw invalidArgument('Cannot pick from an empty list.');
    return items[this.below(items.length)]!;
  }

  /** One of the items, with a chance in proportion to its weight, which is 0 or more. */
  weighted<Item>(items: readonly Item[], weightOf: (item: Item) => number): Item {
    let total = 0;
    for (const item of items) {
      const weight = weightOf(item);
      if (!(weight >= 0 && weight < Infinity))
        throw invalidArgument(`Cannot pick with a weight of ${weight}.`);
      total += weight;
    }
    let left = this.float() * total;
    for (const item of items) {
      left -= weightOf(item);
      if (left < 0) return item;
    }
    // Rounding can leave a crumb past the last weight.
    const last = items.findLastIndex((item) => weightOf(item) > 0);
    if (last < 0) throw invalidArgument('Cannot pick when no weight is above 0.');
    return items[last]!;
  }

  /** A copy in a random order, each order with equal chance. */
  shuffled<Item>(items: readonly Item[]): Item[] {
    const copy = [...items];
    for (let last = copy.length - 1; last > 0; last--) {
      const other = this.below(last + 1);
      [copy[last], copy[other]] = [copy[other]!, copy[last]!];
    }
    return copy;
  }

  /** A seed for another run. It starts with a letter, so a shell or a spreadsheet leaves it as it is. */
  seed(): string {
    let seed = SEED_LETTERS.charAt(this.below(SEED_LETTERS.length));
    while (seed.length < SEED_LENGTH) seed += SEED_CHARACTERS.charAt(this.below(SEED_CHARACTERS.length));
    return seed;
  }
}

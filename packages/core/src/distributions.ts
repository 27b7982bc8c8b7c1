// These use only arithmetic and square roots, which every engine rounds alike. Their draws are part of a seed's promise.
import { invalidArgument, type SimsError } from './sims-error';

/** Dice, as far as a distribution needs them. */
interface Uniform {
  float(): number;
}

/** Below this mean, it is quickest to count the events one by one. */
const SMALL_MEAN = 12;

/** Marsaglia's polar method. It gives two numbers, and the second is dropped so that the dice hold no more state. */
export function normal(rng: Uniform, mean: number, sd: number): number {
  if (!Number.isFinite(mean + sd) || sd < 0)
    throw refusal(`normal(${mean}, ${sd})`, 'a finite mean, and an sd of 0 or more');
  for (;;) {
    const x = 2 * rng.float() - 1;
    const y = 2 * rng.float() - 1;
    const square = x * x + y * y;
    if (square > 0 && square < 1) return mean + sd * x * Math.sqrt((-2 * ln(square)) / square);
  }
}

export function exponential(rng: Uniform, rate: number): number {
  if (!(rate >= 0)) throw refusal(`exponential(${rate})`, 'a rate of 0 or more');
  return rate === 0 ? Infinity : Math.abs(ln(1 - rng.float())) / rate;
}

/** Counts the events up to the time `mean`, at a rate of 1. A gamma draw leaps to the time of a late one. */
export function poisson(rng: Uniform, mean: number): number {
  if (!Number.isSafeInteger(Math.floor(mean)) || mean < 0)
    throw refusal(`poisson(${mean})`, 'a mean from 0 to 2^53');
  if (mean < SMALL_MEAN) {
    let count = 0;
    for (let time = exponential(rng, 1); time < mean; time += exponential(rng, 1)) count++;
    return count;
  }
  const events = Math.floor(mean);
  const time = gamma(rng, events);
  return time < mean ? events + poisson(rng, mean - time) : binomial(rng, events - 1, mean / time);
}

/** Counts those of `n` uniform numbers that are below `p`. A beta draw gives the one that is likely to be nearest. */
export function binomial(rng: Uniform, n: number, p: number): number {
  if (!(Number.isSafeInteger(n) && n >= 0 && p >= 0 && p <= 1))
    throw refusal(`binomial(${n}, ${p})`, 'a whole n of 0 or more, and a p from 0 to 1');
  if (p > 0.5) return n - binomial(rng, n, 1 - p);
  if (n * p < SMALL_MEAN) {
    // This is -ln(1 - p), which keeps its digits however small p is.
    const rate = lnOfRatio(p / (2 - p));
    const gap = (): number => Math.floor(exponential(rng, rate)) + 1;
    let count = 0;
    for (let trial = gap(); trial <= n; trial += gap()) count++;
    return count;
  }
  const rank = Math.floor(n * p);
  const below = gamma(rng, rank);
  const value = below / (below + gamma(rng, n + 1 - rank));
  if (value > p) return binomial(rng, rank - 1, p / value);
  return rank + binomial(rng, n - rank, (p - value) / (1 - value));
}

/** Marsaglia and Tsang's method, for a shape of 1 or more. */
function gamma(rng: Uniform, shape: number): number {
  const scale = shape - 1 / 3;
  for (;;) {
    const x = normal(rng, 0, 1);
    const root = 1 + x / Math.sqrt(9 * scale);
    const cube = root * root * root;
    if (cube > 0 && ln(1 - rng.float()) < (x * x) / 2 + scale * (1 - cube + ln(cube))) return scale * cube;
  }
}

/** The natural logarithm of a finite number above 0. */
function ln(value: number): number {
  let rest = value;
  let twos = 0;
  for (; rest < Math.SQRT1_2; rest *= 2) twos--;
  for (; rest > Math.SQRT2; rest /= 2) twos++;
  return twos * Math.LN2 + lnOfRatio((rest - 1) / (rest + 1));
}

/** ln((1 + x) / (1 - x)), by its series, for a small x. */
function lnOfRatio(x: number): number {
  let sum = 0;
  let power = x;
  for (let odd = 1; sum + power !== sum; odd += 2) {
    sum += power / odd;
    power *= x * x;
  }
  return 2 * sum;
}

function refusal(draw: string, needs: string): SimsError {
  return invalidArgument(`Cannot draw ${draw}: it needs ${needs}.`);
}

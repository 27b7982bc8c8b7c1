// Every interval here is 95%. The manual's page on intervals has their sources, and how often they cover the truth.
import tQuantile from '@stdlib/stats-base-dists-t-quantile';

/** The 97.5th percentile of the normal distribution. */
export const Z = 1.959963984540054;
/** The Poisson means below which 1, 2 and 3 events or more have less than a 5% chance. */
const LEAST_MEANS = [0.05129329438755058, 0.355361510698662, 0.817691447163953];

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** Wilson's, for a share of `n`. */
export function wilson(share: number, n: number): Interval {
  const centre = (share * n + (Z * Z) / 2) / (n + Z * Z);
  const half = (Z * Math.sqrt(n * share * (1 - share) + (Z * Z) / 4)) / (n + Z * Z);
  return { low: share === 0 ? 0 : centre - half, high: share === 1 ? 1 : centre + half };
}

/** Wilson's stops short of a rare event's chance when it was seen one to three times. Brown, Cai and DasGupta's does not. */
export function modifiedWilson(share: number, n: number): Interval {
  const { low, high } = wilson(share, n);
  const least = (rare: number): number => (rare > 0.5 ? 1 : (LEAST_MEANS[Math.round(rare * n) - 1] ?? n) / n);
  return { low: Math.min(low, least(share)), high: Math.max(high, 1 - least(1 - share)) };
}

/** Tango's, for the difference of two shares in `n` pairs, of which `gains` went up and `losses` down. */
export function tango(gains: number, losses: number, n: number): Interval {
  // With no loss, and none to be expected anywhere in the interval, it is Wilson's.
  const oneSided = wilson(gains / n, n);
  if (losses === 0 && gains > 0 && oneSided.low >= gains / (2 * n - gains)) return oneSided;

  const isPlausible = (difference: number): boolean => {
    const linear = (2 * n - gains + losses) * difference - gains - losses;
    const discriminant = linear * linear + 8 * n * losses * difference * (1 - difference);
    const lossChance = (Math.sqrt(Math.max(0, discriminant)) - linear) / (4 * n);
    const variance = n * (2 * lossChance + difference * (1 - difference));
    return (gains - losses - n * difference) ** 2 <= Z * Z * variance;
  };
  const endToward = (outside: number): number => {
    let inside = (gains - losses) / n;
    for (let step = 0; step < 64; step++) {
      const middle = (inside + outside) / 2;
      if (isPlausible(middle)) inside = middle;
      else outside = middle;
    }
    return inside;
  };
  return { low: endToward(-1), high: endToward(1) };
}

/** The quantile is dear, and the rows of a series all ask for the same. */
let latest = { n: NaN, t: NaN };

function quantileFor(n: number): number {
  if (latest.n !== n) latest = { n, t: tQuantile(0.975, n - 1) };
  return latest.t;
}

/**
 * Student's, made longer on the side of the tail by the second term of the Cornish-Fisher expansion.
 * `lean` is the sample's skewness over the root of `n`.
 */
export function student(mean: number, sd: number, n: number, lean: number, t = quantileFor(n)): Interval {
  const reach = (lean * (2 * t * t + 1)) / 6;
  const half = (factor: number): number => (factor * sd) / Math.sqrt(n);
  return { low: mean - half(t - Math.min(0, reach)), high: mean + half(t + Math.max(0, reach)) };
}

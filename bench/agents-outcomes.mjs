import { mean } from './measure.mjs';

const MOST_STANDARD_ERRORS = 4;

/** Each metric's mean over our runs and over those by hand, as text. It throws if they differ by more than noise. */
export function compareOutcomes(ours, theirs) {
  const comparisons = Object.keys(theirs[0]).map((metric) => {
    const [our, their] = [ours, theirs].map((runs) => estimate(runs.map((metrics) => metrics[metric])));
    const text = `${metric} ${our.mean.toPrecision(4)}, by hand ${their.mean.toPrecision(4)}`;
    const noise = MOST_STANDARD_ERRORS * Math.hypot(our.error, their.error);
    if (!(Math.abs(our.mean - their.mean) <= noise)) throw new Error(`The outcomes differ: ${text}.`);
    return text;
  });
  return comparisons.join('; ');
}

function estimate(values) {
  const middle = mean(values);
  const variance = mean(values.map((value) => (value - middle) ** 2));
  return { mean: middle, error: Math.sqrt(variance / (values.length - 1)) };
}

// Small models whose true posterior is known, and how often and how tightly `fit` holds their parameters.
import { Rng } from '@sims/core';
import { zombie } from '@sims/zombie-sim';
import { meanSquare } from '../../packages/experiment/src/fit/curves';
import { estimatesOf } from '../../packages/experiment/src/fit/estimates';
import { samplePosterior } from '../../packages/experiment/src/fit/posterior';
import { Space } from '../../packages/experiment/src/study/space';

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const total = (values) => values.reduce((sum, value) => sum + value, 0);
const normal = (rng) => Math.sqrt(-2 * Math.log(1 - rng.float())) * Math.cos(2 * Math.PI * rng.float());
const range = (name, low, high, whole = false) => ({ name, low, high, whole });

function normalLogLikelihood(values, mean, sd) {
  let squares = 0;
  for (const value of values) squares += (value - mean) ** 2;
  return -values.length * Math.log(sd) - squares / (2 * sd ** 2);
}

/** Counts the gaps between successes, so that few of them cost little. */
function binomial(rng, trials, chance) {
  if (chance <= 0) return 0;
  if (chance >= 1) return trials;
  const gap = () => Math.floor(Math.log(1 - rng.float()) / Math.log(1 - chance)) + 1;
  let successes = 0;
  for (let at = gap(); at <= trials; at += gap()) successes++;
  return successes;
}

const VILLAGE = 900;

export const epidemic = {
  ranges: [range('r', 0.2, 5)],
  run([r], rng) {
    const ill = [1];
    let well = VILLAGE - 1;
    while (ill.length < 40) {
      ill.push(binomial(rng, well, (r * ill.at(-1)) / VILLAGE));
      well -= ill.at(-1);
    }
    return [ill];
  },
  logLikelihood([r], [ill]) {
    let well = VILLAGE - 1;
    let sum = 0;
    for (let week = 1; week < ill.length && ill[week - 1] > 0; week++) {
      const chance = Math.min(1, (r * ill[week - 1]) / VILLAGE);
      well -= ill[week];
      sum += ill[week] * Math.log(chance) + (well > 0 ? well * Math.log(1 - chance) : 0);
    }
    return sum;
  },
};

export const level = {
  ranges: [range('mu', 0, 10), range('sigma', 0.1, 3)],
  run: ([mu, sigma], rng) => [times(40, () => mu + sigma * normal(rng))],
  logLikelihood: ([mu, sigma], [values]) => normalLogLikelihood(values, mu, sigma),
};

export const walk = {
  ranges: [range('drift', -1, 1), range('sigma', 0.1, 3)],
  run([drift, sigma], rng) {
    const values = [0];
    while (values.length <= 40) values.push(values.at(-1) + drift + sigma * normal(rng));
    return [values];
  },
  logLikelihood([drift, sigma], [values]) {
    const steps = values.slice(1).map((value, index) => value - values[index]);
    return normalLogLikelihood(steps, drift, sigma);
  },
};

/** Lotka and Volterra's equations over 20 years, in quarters. */
function populations([growth, eaten, death, fed]) {
  const curves = [[], []];
  let [hares, lynxes] = [30, 4];
  for (let quarter = 0; quarter <= 80; quarter++) {
    if (quarter % 4 === 0) {
      curves[0].push(hares);
      curves[1].push(lynxes);
    }
    hares *= Math.exp((growth - eaten * lynxes) / 4);
    lynxes *= Math.exp((fed * hares - death) / 4);
  }
  return curves;
}
const RATES = [
  range('growth', 0.3, 1),
  range('eaten', 0.01, 0.05),
  range('death', 0.5, 1.2),
  range('fed', 0.01, 0.05),
];
const counted = (curves, error, rng) =>
  curves.map((values) => values.map((value) => value * Math.exp(error * normal(rng))));
function countsLogLikelihood(rates, error, data) {
  const errors = populations(rates).map((values, index) =>
    values.map((value, year) => Math.log(data[index][year] / value)),
  );
  return total(errors.map((values) => normalLogLikelihood(values, 0, error)));
}

/** The model counts with errors, whose size is fitted too. */
export const cycle = {
  ranges: [...RATES, range('error', 0.05, 0.4)],
  run: (values, rng) => counted(populations(values), values[4], rng),
  logLikelihood: (values, data) => countsLogLikelihood(values, values[4], data),
};

/** Only the data have errors, and the fit is not told. The reference knows their size and their kind. */
export const exactCycle = {
  ranges: RATES,
  run: populations,
  observe: (values, rng) => counted(populations(values), 0.2, rng),
  logLikelihood: (values, data) => countsLogLikelihood(values, 0.2, data),
};

const TOWN = { humans: 60, zombies: 8, width: 20, height: 20, timesteps: 8 };

function outbreakRun([biteChance, zombieRange], rng) {
  const run = zombie.create({ seed: rng.seed(), params: { ...TOWN, biteChance, zombieRange } });
  const rows = Array.from(run.follow(), () => run.metrics());
  return ['finalHumans', 'finalZombies'].map((name) => rows.map((metrics) => metrics[name]));
}

/** Its runs are dear, so one table of 70,000 serves every fit, and the reference. The data are new runs. */
export function outbreak() {
  const chances = 10_000;
  const rng = new Rng('table');
  const table = times(7 * chances, (index) => {
    const values = [((index % chances) + 0.5) / chances, Math.floor(index / chances)];
    return { values, curves: outbreakRun(values, rng) };
  });
  return {
    ranges: [range('biteChance', 0, 1), range('zombieRange', 0, 6, true)],
    run: ([biteChance, zombieRange]) =>
      table[zombieRange * chances + Math.floor(biteChance * chances)].curves,
    observe: outbreakRun,
    /** Plain rejection: the nearest 200. */
    reference(data) {
      const misses = table.map(
        ({ curves }) => meanSquare(curves[0], data[0]) + meanSquare(curves[1], data[1]),
      );
      const limit = Float64Array.from(misses).sort()[199];
      return table.filter((_, index) => misses[index] <= limit).map(({ values }) => values);
    },
  };
}

/** A sample of the exact posterior, by Goodman and Weare's stretch move. Its walkers set out from near `start`. */
export function exactPosterior({ ranges, logLikelihood }, data, start, rng) {
  const [moves, burnIn] = [800, 300];
  const scoreOf = (values) =>
    ranges.every(({ low, high }, axis) => values[axis] >= low && values[axis] <= high)
      ? logLikelihood(values, data)
      : -Infinity;
  const walkers = times(4 * ranges.length + 4, () => {
    const values = start.map((value) => value * (1 + 0.001 * normal(rng)));
    return { values, score: scoreOf(values) };
  });
  const sample = [];
  for (let move = 0; move < moves; move++)
    walkers.forEach((walker, index) => {
      const other = walkers[(index + 1 + rng.below(walkers.length - 1)) % walkers.length].values;
      const stretch = (1 + rng.float()) ** 2 / 2;
      const values = walker.values.map((value, axis) => other[axis] + stretch * (value - other[axis]));
      const score = scoreOf(values);
      if (Math.log(rng.float()) < (ranges.length - 1) * Math.log(stretch) + score - walker.score)
        Object.assign(walker, { values, score });
      if (move >= burnIn && move % 4 === 0) sample.push(walker.values);
    });
  return sample;
}

export function intervalOf(sample, axis) {
  const sorted = Float64Array.from(sample, (values) => values[axis]).sort();
  const [low, high] = [0.025, 0.975].map((share) => sorted[Math.round(share * (sorted.length - 1))]);
  return { low, high };
}

/** What `fit` does between reading the data and writing its report, with the model run in this process. */
export async function fitHere(model, data, seed, samples = 2048) {
  const space = new Space(model.ranges);
  const dice = new Rng(seed, 'runs');
  let runs = 0;
  const runAt = async (places) => {
    runs += places.length;
    return places.map((place) => {
      const values = space.valuesAt(place);
      return { place, values, curves: model.run(values, dice) };
    });
  };
  const rng = (purpose) => new Rng(seed, purpose);
  const { places, areFar } = await samplePosterior({ data, space, samples, rng, runAt });
  return { ...estimatesOf(places, space), isFar: areFar.includes(true), runs };
}

/** For each parameter: how many intervals hold their truth, and their mean width over the reference's. */
export async function calibrate(model, truths, samples) {
  const space = new Space(model.ranges);
  const referenceOf = model.reference ?? ((...given) => exactPosterior(model, ...given));
  const fits = [];
  for (let seed = 1; seed <= truths; seed++) {
    const rng = new Rng(seed, 'truth');
    const truth = space.valuesAt(space.ranges.map(() => rng.float()));
    const data = (model.observe ?? model.run)(truth, rng);
    fits.push({
      truth,
      reference: referenceOf(data, truth, rng),
      ...(await fitHere(model, data, seed, samples)),
    });
  }
  const params = model.ranges.map(({ name, whole }, axis) => {
    const widthOf = ({ low, high }) => high - low + (whole ? 1 : 0);
    const held = fits.filter(
      ({ truth, params }) => params[name].low <= truth[axis] && truth[axis] <= params[name].high,
    );
    const width = total(fits.map(({ params }) => widthOf(params[name])));
    const referenceWidth = total(fits.map(({ reference }) => widthOf(intervalOf(reference, axis))));
    return { name, held: held.length, width: width / referenceWidth };
  });
  return {
    params,
    far: fits.filter(({ isFar }) => isFar).length,
    runs: total(fits.map(({ runs }) => runs)) / truths,
  };
}

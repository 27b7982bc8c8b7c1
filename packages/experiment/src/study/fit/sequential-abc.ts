// Each round keeps the runs nearest to the data, and draws again from around them. The manual names the sources.
import { SimsError } from '@sims/core';
import { quantile, range, sort } from 'd3-array';
import { Breaks } from '../../engine/breaks';
import { histograms } from '../../results/histogram';
import { PointSeries, type SeriesRow } from '../../results/point-series';
import type { Lab } from '../lab';
import { adjust } from './adjust';
import { Discrepancy } from './discrepancy';
import type { FitAnswer, FitQuestion } from './question';
import { Region } from './region';
import { Simulator, type Particle } from './simulator';

/** The share of the runs that is kept. If that does not narrow the region, fewer are tried: the data may be met only in a cleft. */
const CUTS = [
  { kept: 0.2, leaves: 0.8 },
  { kept: 0.05, leaves: 0.6 },
  { kept: 0.015, leaves: 0.4 },
];
const FEWEST_KEPT = 20;
const MOST_ROUNDS = 16;
/** Of the ranges. A fit that is this exact needs no more rounds. */
const FINEST = 1e-4;
const RUNS_FOR_BANDS = 256;

export async function sequentialAbc({ observed, samples }: FitQuestion, lab: Lab): Promise<FitAnswer> {
  const { space } = lab;
  const data = observed.map(({ values }) => values);
  const simulator = new Simulator(observed, lab);
  let region = Region.whole(space.size);
  let particles: Particle[] = [];
  for (let round = 1, isLast = false; ; round++) {
    // Those of earlier rounds that lie in the region are as good as new ones. The last round has twice as many.
    const wanted = Math.max(samples / 4, (isLast ? 2 : 1) * samples - particles.length);
    const places = region.draw(space.size, Math.ceil(wanted), lab.rng(`draw ${round}`));
    particles = [...particles, ...(await simulator.runAt(places))];
    if (particles.length < 10 * (space.size + 1))
      throw new SimsError(
        'RUN_FAILED',
        'Too few points of the ranges are allowed, and give every observed cell a value.',
      );

    const discrepancy = new Discrepancy(
      data,
      particles.map(({ curves }) => curves),
      space.size,
    );
    const rng = lab.rng(`blur ${round}`);
    const seen = particles.map((particle) => ({
      ...particle,
      curves: discrepancy.blurred(particle.curves, rng),
    }));
    const ranked = sort(seen, ({ curves }) => discrepancy.distanceOf(curves));
    if (isLast) {
      const far = observed.filter((_, metric) => discrepancy.areFar[metric]).map(({ metric }) => metric);
      // Data that are far off are like no run, so there is nothing to adjust by, and blurring only hides the nearest.
      const kept =
        far.length > 0
          ? firstOf(
              sort(particles, ({ curves }) => discrepancy.distanceOf(curves)),
              CUTS.at(-1)!.kept,
            )
          : firstOf(ranked, CUTS[0]!.kept);
      const centred = kept.map(({ values, curves }) => ({ place: space.placeOf(values), curves }));
      return answerOf(
        far.length > 0 ? kept.map(({ place }) => place) : adjust(centred, data),
        far,
        simulator,
        lab,
      );
    }

    const narrower = CUTS.map(({ kept, leaves }) => {
      const part = region.narrowedTo(firstOf(ranked, kept).map(({ place }) => place));
      return { part, inside: particles.filter(({ place }) => part.holds(place)), leaves };
    });
    const cut = narrower.find(({ inside, leaves }) => inside.length < leaves * particles.length);
    ({ part: region, inside: particles } = cut ?? narrower[0]!);
    isLast = !cut || isExact(particles) || round + 1 === MOST_ROUNDS;
  }
}

function firstOf(ranked: readonly Particle[], share: number): Particle[] {
  return ranked.slice(0, Math.max(FEWEST_KEPT, Math.ceil(share * ranked.length)));
}

function isExact(particles: readonly Particle[]): boolean {
  const first = particles[0]!;
  return particles.every(({ place, values }) =>
    place.every(
      (share, axis) => values[axis] === first.values[axis] || Math.abs(share - first.place[axis]!) < FINEST,
    ),
  );
}

/** `places` are a sample of the parameters' distribution. */
async function answerOf(
  places: readonly (readonly number[])[],
  far: string[],
  simulator: Simulator,
  lab: Lab,
): Promise<FitAnswer> {
  const { space } = lab;
  const sample = places.map((place) => space.valuesAt(place));
  const params = space.ranges.map(({ name, low: least, high: most, whole }, axis) => {
    const [value, low, high] = [0.5, 0.025, 0.975].map((share) =>
      quantile(sample, share, (values) => values[axis])!,
    ) as [number, number, number];
    if (whole)
      return [name, { value: Math.round(value), low: Math.floor(low), high: Math.ceil(high) }] as const;
    // Four digits of the interval's width are plenty, and it is rounded outward.
    const places = Math.max(0, Math.min(15, 3 - Math.floor(Math.log10(high - low))));
    const rounded = (number: number, way: (scaled: number) => number): number =>
      Math.max(least, Math.min(most, way(number * 10 ** places) / 10 ** places));
    return [
      name,
      { value: rounded(value, Math.round), low: rounded(low, Math.floor), high: rounded(high, Math.ceil) },
    ] as const;
  });
  const { bins } = histograms(
    sample.map((values) => ({ point: 0, replicate: 1, seed: '', values })),
    range(space.size),
  );

  const runs = await simulator.runAt(lab.rng('bands').shuffled(places).slice(0, RUNS_FOR_BANDS));
  const bands: [string, SeriesRow[]][] = [];
  for (const [index, { metric, steps = [0] }] of simulator.observed.entries()) {
    const series = new PointSeries({}, 1);
    for (const { curves } of runs) series.add(curves[index]!, curves[index]!.at(-1), steps.length - 1);
    bands.push([
      metric,
      (await series.finish(new Breaks())).map((row) => ({ ...row, step: steps[row.step]! })),
    ]);
  }
  return {
    kind: 'fit',
    seed: lab.seed,
    runs: lab.runs,
    params: Object.fromEntries(params),
    far,
    distributions: Object.fromEntries(space.ranges.map(({ name }, axis) => [name, bins[axis]!])),
    bands: Object.fromEntries(bands),
    stepName: lab.base.reading.stepName ?? 'step',
  };
}

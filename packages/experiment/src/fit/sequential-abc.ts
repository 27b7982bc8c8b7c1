// Each round keeps the runs nearest to the data, and draws again from around them. The manual names the sources.
import { SimsError } from '@sims/core';
import { quantile, sort, transpose } from 'd3-array';
import { EventLoop } from '../statistics/event-loop';
import { binsOf } from '../statistics/histogram';
import { PointSeries, type SeriesRow } from '../statistics/point-series';
import type { Evaluator } from '../study/evaluator';
import type { FitAnswer, FitQuestion } from '../study/fit-types';
import { clamp } from '../study/space';
import type { ParamRange } from '../study/study';
import { adjust } from './adjust';
import { Discrepancy } from './discrepancy';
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
const MOST_DECIMALS = 15;

export async function sequentialAbc(
  { observed, samples }: FitQuestion,
  evaluator: Evaluator,
): Promise<FitAnswer> {
  const { space } = evaluator;
  const data = observed.map(({ values }) => values);
  const simulator = new Simulator(observed, evaluator);
  let region = Region.whole(space.size);
  let particles: Particle[] = [];
  let isLast = false;
  for (let round = 1; ; round++) {
    // Those of earlier rounds that lie in the region are as good as new ones. The last round has twice as many.
    const wanted = Math.max(samples / 4, (isLast ? 2 : 1) * samples - particles.length);
    const places = region.draw(space.size, Math.ceil(wanted), evaluator.rng(`draw ${round}`));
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
    const rng = evaluator.rng(`blur ${round}`);
    const seen = particles.map((particle) => ({
      ...particle,
      curves: discrepancy.blurred(particle.curves, rng),
    }));
    const ranked = sort(seen, ({ curves }) => discrepancy.distanceOf(curves));
    if (isLast) {
      const far = observed.filter((_, metric) => discrepancy.areFar[metric]).map(({ metric }) => metric);
      if (far.length > 0) {
        // Data that are far off are like no run, so there is nothing to adjust by, and blurring only hides the nearest.
        const unblurred = sort(particles, ({ curves }) => discrepancy.distanceOf(curves));
        const nearest = firstOf(unblurred, CUTS.at(-1)!.kept).map(({ place }) => place);
        return answerOf(nearest, far, simulator, evaluator);
      }
      const kept = firstOf(ranked, CUTS[0]!.kept).map(({ values, curves }) => ({
        place: space.placeOf(values),
        curves,
      }));
      return answerOf(adjust(kept, data), far, simulator, evaluator);
    }

    const narrower = CUTS.map(({ kept, leaves }) => {
      const part = region.narrowedTo(firstOf(ranked, kept).map(({ place }) => place));
      return { part, inside: particles.filter(({ place }) => part.holds(place)), leaves };
    });
    const cut = narrower.find(({ inside, leaves }) => inside.length < leaves * particles.length);
    const chosen = cut ?? narrower[0]!;
    region = chosen.part;
    particles = chosen.inside;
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
  evaluator: Evaluator,
): Promise<FitAnswer> {
  const { space } = evaluator;
  const sample = places.map((place) => space.valuesAt(place));
  const columns = transpose<number>(sample);
  const params = space.ranges.map(
    (range, axis) => [range.name, medianAndInterval(columns[axis]!, range)] as const,
  );

  const runs = await simulator.runAt(evaluator.rng('bands').shuffled(places).slice(0, RUNS_FOR_BANDS));
  const bands: [string, SeriesRow[]][] = [];
  for (const [index, { metric, steps = [0] }] of simulator.observed.entries()) {
    const series = new PointSeries({}, 1);
    for (const { curves } of runs) series.add(curves[index]!, curves[index]!.at(-1), steps.length - 1);
    bands.push([
      metric,
      (await series.finish(new EventLoop())).map((row) => ({ ...row, step: steps[row.step]! })),
    ]);
  }
  return {
    kind: 'fit',
    seed: evaluator.seed,
    runs: evaluator.runs,
    params: Object.fromEntries(params),
    far,
    distributions: Object.fromEntries(space.ranges.map(({ name }, axis) => [name, binsOf(columns[axis]!)])),
    bands: Object.fromEntries(bands),
    stepName: evaluator.base.resolution.stepName ?? 'step',
  };
}

/** Four digits of the interval's width are plenty, and it is rounded outward. */
function medianAndInterval(values: readonly number[], range: ParamRange): FitAnswer['params'][string] {
  const low = quantile(values, 0.025)!;
  const high = quantile(values, 0.975)!;
  const decimals = range.whole ? 0 : clamp(3 - Math.floor(Math.log10(high - low)), 0, MOST_DECIMALS);
  const rounded = (value: number, round: (scaled: number) => number): number =>
    clamp(round(value * 10 ** decimals) / 10 ** decimals, range.low, range.high);
  return {
    value: rounded(quantile(values, 0.5)!, Math.round),
    low: rounded(low, Math.floor),
    high: rounded(high, Math.ceil),
  };
}

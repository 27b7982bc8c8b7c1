import { EventLoop } from '../statistics/event-loop';
import { binsOf, type Bin } from '../statistics/histogram';
import { PointSeries, type SeriesRow } from '../statistics/point-series';
import type { Evaluator } from '../study/evaluator';
import type { FitAnswer, FitQuestion, Observed } from '../study/fit-types';
import type { Space } from '../study/space';
import { estimatesOf } from './estimates';
import { samplePosterior, type Particle } from './posterior';
import type { Place } from './region';
import { Simulator } from './simulator';

const RUNS_FOR_BANDS = 256;

export async function findAnswer(
  { observed, samples, reading }: FitQuestion,
  evaluator: Evaluator,
): Promise<FitAnswer> {
  const { space } = evaluator;
  const simulator = new Simulator(observed, evaluator);
  const { places, areFar } = await samplePosterior({
    data: observed.map(({ values }) => values),
    space,
    samples,
    rng: (purpose) => evaluator.rng(purpose),
    runAt: (some) => simulator.runAt(some),
  });
  const runs = await simulator.runAt(evaluator.rng('bands').shuffled(places).slice(0, RUNS_FOR_BANDS));
  return {
    kind: 'fit',
    seed: evaluator.seed,
    runs: evaluator.runs,
    ...(reading && { reading }),
    ...estimatesOf(places, space),
    far: observed.filter((_, index) => areFar[index]).map(({ metric }) => metric),
    distributions: distributionsOf(places, space),
    bands: await bandsOf(observed, runs),
    stepName: evaluator.base.resolution.stepName ?? 'step',
  };
}

function distributionsOf(places: readonly Place[], space: Space): Record<string, Bin[]> {
  const sample = places.map((place) => space.valuesAt(place));
  const entries = space.ranges.map(({ name, log }, axis) => {
    const values = sample.map((one) => one[axis]!);
    return [name, binsOf(log ? values.map(Math.log10) : values)] as const;
  });
  return Object.fromEntries(entries);
}

async function bandsOf(
  observed: readonly Observed[],
  runs: readonly Particle[],
): Promise<FitAnswer['bands']> {
  const bands: [string, SeriesRow[]][] = [];
  for (const [index, { metric, steps = [0] }] of observed.entries()) {
    const series = new PointSeries({}, 1);
    for (const { curves } of runs) series.add(curves[index]!, curves[index]!.at(-1), steps.length - 1);
    const rows = await series.finish(new EventLoop());
    bands.push([metric, rows.map((row) => ({ ...row, step: steps[row.step]! }))]);
  }
  return Object.fromEntries(bands);
}

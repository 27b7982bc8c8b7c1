// Numbers that describe a run. Regression then learns which of them tell of each parameter.
import { maxIndex, mean, median, min, transpose } from 'd3-array';
import { clamp } from '../study/space';
import { Distance, meanSquare, type Curves } from './curves';

const MOST_SEGMENTS = 12;
/** The runs that each segment of each metric should have. */
const RUNS_A_SEGMENT = 60;
/** Enough runs to tell the typical curve. */
const RUNS_FOR_MEDIAN = 128;
/** Values are pressed together beyond this many typical misses, so that a run which explodes does not drown the rest. */
const LINEAR_REACH = 3;
/** Of the typical run's spread. It is added to each, or a curve that is nearly flat would seem very special. */
const LEAST_SPREAD = 0.2;
const LAGS = [1, 2, 4];

/** Measures each value of a curve from the typical run's. */
type Scale = (value: number, position: number) => number;

/** Gives the features of a run, or of the data: each metric's level over time, spread, autocorrelation and end. */
export function featuresFor(data: Curves, runs: readonly Curves[]): (curves: Curves) => number[] {
  const segments = clamp(Math.floor(runs.length / RUNS_A_SEGMENT / data.length), 1, MOST_SEGMENTS);
  const stride = Math.ceil(runs.length / RUNS_FOR_MEDIAN);
  const some = runs.filter((_, index) => index % stride === 0);
  const misses = new Distance(data, some).scales;
  const scales = data.map((values, metric) => {
    const typical = values.map((_, position) => median(some, (run) => run[metric]![position])!);
    return scalesFor(values, typical, misses[metric]!).map((scale) => {
      const spreads = some.map((run) => spreadsOf(run[metric]!.map(scale)));
      const floors = transpose<number>(spreads).map(
        (all) => LEAST_SPREAD * (median(all)! || mean(all)! || 1),
      );
      return { scale, floors };
    });
  });

  return (curves) => {
    const features: number[] = [];
    curves.forEach((values, metric) => {
      for (const { scale, floors } of scales[metric]!) {
        const scaled = values.map(scale);
        features.push(...meansOfSegments(scaled, segments));
        if (values.length > 2) features.push(scaled.at(-1)!, ...textureOf(scaled, floors));
      }
      if (values.length > 2) features.push(maxIndex(values), lastChangeOf(values));
    });
    return features;
  };
}

/** A linear scale, and for amounts a logarithmic one too, on which growth is a straight line. */
function scalesFor(observed: readonly number[], typical: readonly number[], squaredMiss: number): Scale[] {
  const reach = LINEAR_REACH * Math.sqrt(Math.max(squaredMiss, meanSquare(observed, typical)));
  const linear: Scale = (value, position) => Math.asinh((value - typical[position]!) / reach);
  if (observed.some((value) => value < 0)) return [linear];

  // Unlike a logarithm, asinh takes 0.
  const unit = (min(observed.filter((value) => value > 0)) ?? 1) / 2;
  const logs = typical.map((value) => Math.asinh(value / unit));
  return [linear, (value, position) => Math.asinh(value / unit) - logs[position]!];
}

function textureOf(values: readonly number[], floors: readonly number[]): number[] {
  const spreads = spreadsOf(values);
  const variance = spreads[0]! ** 2 + floors[0]! ** 2;
  return [
    ...spreads,
    ...spreads.map((spread, index) => Math.log(spread + floors[index]!)),
    ...LAGS.map((lag) => autocovariance(values, lag) / variance),
  ];
}

/** Of the values, of their changes, and of the changes of those. */
function spreadsOf(values: readonly number[]): number[] {
  const changes = changesOf(values);
  return [values, changes, changesOf(changes)].map((part) => Math.sqrt(autocovariance(part, 0)));
}

function meansOfSegments(values: readonly number[], most: number): number[] {
  const count = Math.min(most, values.length);
  const means: number[] = [];
  for (let segment = 0, start = 0; segment < count; segment++) {
    const end = Math.round(((segment + 1) * values.length) / count);
    means.push(meanOf(values, start, end));
    start = end;
  }
  return means;
}

function meanOf(values: readonly number[], start: number, end: number): number {
  let total = 0;
  for (let index = start; index < end; index++) total += values[index]!;
  return total / (end - start);
}

function changesOf(values: readonly number[]): number[] {
  const changes = values.slice(1);
  for (let index = 0; index < changes.length; index++) changes[index]! -= values[index]!;
  return changes;
}

function autocovariance(values: readonly number[], lag: number): number {
  const centre = meanOf(values, 0, values.length);
  let total = 0;
  for (let index = lag; index < values.length; index++)
    total += (values[index]! - centre) * (values[index - lag]! - centre);
  return total / values.length;
}

/** Where a run died out or came to rest. */
function lastChangeOf(values: readonly number[]): number {
  const last = values.at(-1);
  return values.findLastIndex((value) => value !== last);
}

import { deviation, mean, transpose } from 'd3-array';
import { Regression } from '../study/regression';
import { clamp } from '../study/space';
import type { Curves } from './discrepancy';

/** The points that each feature of the regression should have. */
const POINTS_A_FEATURE = 25;
const MOST_SEGMENTS = 12;

/**
 * Beaumont's adjustment: moves each point by what the difference of its run from the data says of its
 * parameters. A parameter that the runs say nothing of stays where it is.
 */
export function adjust(
  kept: readonly { readonly place: readonly number[]; readonly curves: Curves }[],
  data: Curves,
): number[][] {
  const segments = clamp(Math.floor(kept.length / POINTS_A_FEATURE / data.length), 1, MOST_SEGMENTS);
  const summaryOf = (curves: Curves): number[] =>
    curves.flatMap((values) => meansOfSegments(values, segments));
  const summaries = kept.map(({ curves }) => summaryOf(curves));
  const columns = transpose<number>(summaries).map((column) => ({
    centre: mean(column)!,
    sd: deviation(column)!,
  }));
  const featuresOf = (summary: number[]): number[] => [
    1,
    ...columns.map(({ centre, sd }, index) =>
      sd > 1e-12 * Math.abs(centre) ? (summary[index]! - centre) / sd : 0,
    ),
  ];
  const features = summaries.map(featuresOf);
  const regression = new Regression(
    features,
    kept.map(({ place }) => [...place]),
  );
  const observed = featuresOf(summaryOf(data));
  // Far outside the runs, a straight line says nothing.
  if (regression.leverageOf(observed) > 1) return kept.map(({ place }) => [...place]);

  const centre = regression.predict(observed);
  // The residuals are smaller than the errors, and the centre has an error too.
  const widening = Math.sqrt((kept.length / regression.freedom) * (1 + regression.leverageOf(observed)));
  return kept.map(({ place }, index) => {
    const predicted = regression.predict(features[index]!);
    return place.map((share, axis) => centre[axis]! + widening * (share - predicted[axis]!));
  });
}

function meansOfSegments(values: readonly number[], most: number): number[] {
  const count = Math.min(most, values.length);
  const edge = (segment: number): number => Math.round((segment * values.length) / count);
  return Array.from({ length: count }, (_, segment) => mean(values.slice(edge(segment), edge(segment + 1)))!);
}

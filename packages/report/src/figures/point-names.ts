import { formatNumber } from '@sims/core/internal';
import type { Estimate, PointSummary } from '@sims/experiment';
import type { Value } from '@sims/experiment/internal';
import type { Results } from '../results';
import { valueNames } from './value-names';

/** A varied name, and its place in a point's values. */
export interface Axis {
  readonly name: string;
  readonly index: number;
  /** What a chart calls each of its values. */
  readonly names: ReadonlyMap<Value, string>;
  readonly isNumeric: boolean;
  /** Whether its values would lie in a heap on a linear scale. */
  readonly isLog: boolean;
}

/** The ratio of the ends of a logarithmic axis is at least this. */
const WIDE_SPAN = 100;

/** A name with one value is no axis. */
export function axesOf({ record }: Results): Axis[] {
  return record.vary.flatMap(([name, values], index) => {
    if (values.length < 2) return [];
    const isNumeric = values.every((value) => typeof value === 'number');
    return { name, index, names: valueNames(values), isNumeric, isLog: isNumeric && isHeaped(values) };
  });
}

function isHeaped(values: readonly number[]): boolean {
  const sorted = values.toSorted((first, second) => first - second);
  const least = sorted[0]!;
  const most = sorted.at(-1)!;
  const median = sorted[Math.floor(sorted.length / 2)]!;
  return least > 0 && most / least >= WIDE_SPAN && median < most / 4;
}

/** `curfew, humans 30`: the name of a preset or a policy says enough. */
export function pointName(point: PointSummary, axes: readonly Axis[]): string {
  const speaks = ({ name, isNumeric }: Axis): boolean =>
    !isNumeric && (name === 'preset' || name === 'policy');
  return axes.map((axis) => (speaks(axis) ? '' : `${axis.name} `) + valueName(point, axis)).join(', ');
}

export function valueName({ values }: PointSummary, { index, names }: Axis): string {
  return names.get(values[index]!)!;
}

/** `500 runs`, or `80 to 500 runs`: those that have a value, which empty cells make fewer. */
export function runsText(estimates: readonly Pick<Estimate, 'n'>[]): string {
  const counts = [...new Set(estimates.map(({ n }) => n))]
    .filter(Boolean)
    .sort((first, second) => first - second);
  const ends = [...new Set([counts[0] ?? 0, counts.at(-1) ?? 0])];
  return `${ends.map(formatNumber).join(' to ')} ${ends.at(-1) === 1 ? 'run' : 'runs'}`;
}

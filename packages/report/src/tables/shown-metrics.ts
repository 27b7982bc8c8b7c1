import { invalidArgument, quote, suggestName } from '@sims/core/internal';
import type { PointSummary } from '@sims/experiment';
import type { Results } from '../results';

/**
 * The metrics worth showing: those of `asked` or else of the plan's `metric`. Without either, all but a
 * constant or an echo of a varied value, and the one of `precision` first. Throws `INVALID_ARGUMENT`.
 */
export function shownMetrics(
  { metrics, measured, points, record }: Results,
  asked?: readonly string[],
): string[] {
  // A metric that was asked for is shown even if no run gave it a value.
  const unknown = asked?.find((name) => !measured.includes(name) && !record.shown?.includes(name));
  if (unknown !== undefined) {
    const advice = unknown.includes('=')
      ? 'A new one is worked out while a sweep runs.'
      : suggestName(unknown, measured);
    throw invalidArgument(`The sweep has no numeric or boolean metric ${quote(unknown)}. ${advice}`);
  }
  const named = asked ?? record.shown;
  if (named) return [...new Set(named)].filter((name) => metrics.includes(name));

  const meanAt = (point: PointSummary, name: string): number | undefined => point.estimates[name]!.mean;
  const isConstant = (name: string): boolean =>
    points.every((point) => !point.estimates[name]!.sd && meanAt(point, name) === meanAt(points[0]!, name));
  const isEcho = (name: string): boolean =>
    record.vary.some((_, index) => points.every((point) => meanAt(point, name) === point.values[index]));
  const telling = measured.filter((name) => !isConstant(name) && !isEcho(name));
  const precise = measured.filter((name) => name === record.precision?.metric);
  return [...new Set([...precise, ...(telling.length > 0 ? telling : measured)])];
}

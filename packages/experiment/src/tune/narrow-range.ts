import { alongLog } from '../plan/log-spaced';
import { clamp } from '../study/space';
import type { ParamRange } from '../study/study';

/** Values tried between the bounds, when both lie on one side of the target. */
const SCANNED = 7;
const MOST_NARROWINGS = 30;

interface Measured {
  readonly value: number;
  readonly mean: number;
}

/** Narrows a range toward the value whose mean is the target. `bracket` is the last pair on either side of it. */
export async function narrowRange<Measurement extends Measured>(
  measureAt: (value: number) => Promise<Measurement>,
  range: ParamRange & { target: number; nearness: number },
): Promise<{ nearest: Measurement; bracket: [Measurement, Measurement] | undefined }> {
  const { low, high, whole, target, nearness } = range;
  const tried: Measurement[] = [];
  const miss = ({ mean }: Measurement): number => Math.abs(mean - target);
  const nearest = (some: readonly Measurement[]): Measurement =>
    some.reduce((best, other) => (miss(other) < miss(best) ? other : best));
  const tryValue = async (value: number): Promise<void> => {
    if (!tried.some((known) => known.value === value)) tried.push(await measureAt(value));
    tried.sort((first, second) => first.value - second.value);
  };
  const bracket = (): [Measurement, Measurement] | undefined => {
    const isAbove = ({ mean }: Measurement): boolean => mean > target;
    const index = tried.findIndex((one, at) => at > 0 && isAbove(one) !== isAbove(tried[at - 1]!));
    return index < 0 ? undefined : [tried[index - 1]!, tried[index]!];
  };
  const isFound = (): boolean => miss(nearest(tried)) <= nearness;

  await tryValue(low);
  await tryValue(high);
  // The metric may still cross the target in between, and come back.
  for (let part = 1; part <= SCANNED && !bracket() && !isFound(); part++)
    await tryValue(between(range, part / (SCANNED + 1)));

  for (let step = 0; step < MOST_NARROWINGS && !isFound(); step++) {
    const ends = bracket();
    if (!ends) break;
    const [left, right] = ends;
    if (whole && right.value - left.value <= 1) break;
    // Where a straight line says, but never so near an end that the bracket hardly shrinks.
    const share = clamp((target - left.mean) / (right.mean - left.mean), 0.25, 0.75);
    await tryValue(between({ ...range, low: left.value, high: right.value }, share));
  }
  return { nearest: nearest(tried), bracket: bracket() };
}

/** A value that far into a range, with no more digits than tell it from the ends. */
function between({ low, high, whole, log }: ParamRange, share: number): number {
  const exact = log ? alongLog(low, high, share) : low + share * (high - low);
  if (whole) return clamp(Math.round(exact), low + 1, high - 1);
  const slack = (log ? exact * Math.min(1, Math.log(high / low)) : high - low) / 50;
  const candidates = Array.from({ length: 17 }, (_, digits) => Number(exact.toPrecision(digits + 1)));
  return candidates.find((rounded) => Math.abs(rounded - exact) <= slack) ?? exact;
}

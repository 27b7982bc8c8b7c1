import { param, type Param } from './param';

/** Both bounds are inclusive. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

/** A `min` and a `max` to draw between, each of which keeps to `bound`: a `param.integer` or `param.number`. */
export function rangeParam(bound: Param<number>, defaults?: Range): Param<Range> {
  const end = (which: string): Param<number> => ({ ...bound, meaning: `${bound.meaning}, at ${which}` });
  return param.group(
    bound.meaning,
    { min: end('least'), max: end('most') },
    {
      default: defaults,
      check: ({ min, max }) =>
        min > max ? { at: 'min', problem: `(${min}) must not be above max (${max}).` } : undefined,
    },
  );
}

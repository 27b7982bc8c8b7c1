import type { NumberSpec, ParamProblem } from '@sims/core/internal';

/** A slider reaches at least this many times its value. */
const HEADROOM = 4;
/** How far it reaches where the value gives no scale. */
const USUAL_REACH = 100;
const LEAST_WHOLE_REACH = 10;
/** It has at least this many steps, unless they would be finer than whole numbers allow. */
const FEWEST_STEPS = 50;

export interface Span {
  readonly min: number;
  readonly max: number;
  readonly step: number;
}

/**
 * The part of a number's range that is worth sliding over, given its default and its value now. Its ends are
 * multiples of the step, and so may lie just outside the range. Nothing for a number without bounds, or without choice.
 */
export function spanOf(
  spec: NumberSpec,
  usual: number | undefined,
  value: number | undefined,
): Span | undefined {
  const { min = -Infinity, max = Infinity } = spec;
  if (min === max || (min === -Infinity && max === Infinity)) return undefined;
  const reach = Math.max(reachOf(spec, usual ?? 0), reachOf(spec, value ?? usual ?? 0));
  // A bound that is nearly within reach makes a better end than a round number.
  const low = min >= -2 * reach ? min : -reach;
  const high = max <= 2 * reach ? max : reach;
  const fineStep = powerOfTenBelow((high - low) / FEWEST_STEPS);
  const step = spec.kind === 'integer' ? Math.max(1, fineStep) : fineStep;
  const span = {
    min: tidy(Math.floor(tidy(low / step)) * step),
    max: tidy(Math.ceil(tidy(high / step)) * step),
    step,
  };
  return spec.check ? passing(span, spec) : span;
}

/** The nearest value that the range allows. */
export function clamped({ min = -Infinity, max = Infinity }: NumberSpec, value: number): number {
  return Math.min(Math.max(value, min), max);
}

function reachOf(spec: NumberSpec, value: number): number {
  const size = Math.abs(clamped(spec, value));
  if (size === 0) return USUAL_REACH;
  const reach = roundUp(HEADROOM * size);
  if (value === 0 || spec.percent) return Math.max(reach, USUAL_REACH);
  return spec.kind === 'integer' ? Math.max(reach, LEAST_WHOLE_REACH) : reach;
}

/** To 1, 2 or 5 times a power of ten. */
function roundUp(value: number): number {
  const power = powerOfTenBelow(value);
  return [1, 2, 5].map((digit) => digit * power).find((round) => round >= value) ?? 10 * power;
}

function powerOfTenBelow(value: number): number {
  return Number(`1e${Math.floor(Math.log10(value))}`);
}

/** Without the error of binary fractions: 0.3, and not 0.30000000000000004. */
function tidy(value: number): number {
  return Number(value.toPrecision(15));
}

/** Only the stops that a parameter's `check` lets through, where those are evenly spaced, as odd numbers are. */
function passing(span: Span, spec: NumberSpec): Span {
  const check = spec.check as (value: number) => ParamProblem | undefined;
  const count = Math.round((span.max - span.min) / span.step) + 1;
  const all = Array.from({ length: count }, (_, index) => tidy(span.min + index * span.step));
  const stops = all.filter((stop) => !check(clamped(spec, stop)));
  const gaps = new Set(stops.slice(1).map((stop, index) => Math.round((stop - stops[index]!) / span.step)));
  const [gap] = gaps;
  return gaps.size === 1 ? { min: stops[0]!, max: stops.at(-1)!, step: tidy(gap! * span.step) } : span;
}

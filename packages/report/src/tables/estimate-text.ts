import type { Estimate } from '@sims/experiment';
import type { ParamRange } from '@sims/experiment/internal';
import { roundTo } from '@sims/experiment/portable';

/** An interval is shown by its two ends once one side is this much longer than the other. */
const LOPSIDED = 1.25;
/** A number that needs more is written with an exponent. */
const MOST_PLACES = 8;

/** A number without the digits that are finer than `grain`. */
export function roundedText(value: number, grain: number): string {
  return String(roundTo(value, grain));
}

export function rangeText({ low, high, log }: ParamRange): string {
  return `${low} to ${high}${log ? ', logarithmic' : ''}`;
}

/** A mean with its interval, to as many places as that makes meaningful. */
export function estimateText({ mean, sd, low, high }: Omit<Estimate, 'n'>): string {
  if (mean === undefined) return '';
  const plain = String(Number(mean.toPrecision(12)));
  if (low === undefined || high === undefined) return sd === 0 ? `${plain} in every run` : plain;
  const short = Math.min(mean - low, high - mean);
  const long = Math.max(mean - low, high - mean);
  if (!(long > 0)) return plain;
  const places = Math.max(0, 1 - Math.floor(Math.log10(long)));
  const text = (value: number): string =>
    places > MOST_PLACES ? roundedText(value, long / 10) : value.toFixed(places).replace(/^-(?=[0.]+$)/, '');
  return long > LOPSIDED * short
    ? `${text(mean)} (${text(low)} to ${text(high)})`
    : `${text(mean)} ± ${text(long)}`;
}

/** With the count of its own runs, where some of the row's had no value for it. */
export function cellText(estimate: Estimate, runs: number): string {
  return estimateText(estimate) + (estimate.n > 0 && estimate.n < runs ? `, n = ${estimate.n}` : '');
}

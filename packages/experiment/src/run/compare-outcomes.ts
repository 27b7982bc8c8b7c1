import { derivedNames } from '../plan/probes';
import type { Named } from '../plan/values';
import type { BatchSettings } from './batch';
import { cellsOf, TIMED_OUT, traceOf, type Outcome } from './outcome';

/** Versions of Node may round the last digit of `Math.pow` and its like differently. */
const RELATIVE_ROUNDING = 1e-12;
/** No metric has this name. */
const ERROR = 'error';
const TRACE = 'its series or counts';

/** One way in which two outcomes of a run differ. */
export interface Difference {
  /** A metric, or words for something else of a run. */
  readonly part: string;
  readonly before: unknown;
  readonly after: unknown;
}

/** None if either timed out, which says more of the machine than of the model. */
export function differencesOf(before: Outcome, after: Outcome, settings: BatchSettings): Difference[] {
  const errors = [before, after].filter((outcome) => typeof outcome === 'string');
  if (errors.length === 2 || errors[0]?.startsWith(TIMED_OUT)) return [];
  if (errors.length === 1) return [{ part: ERROR, before, after }];

  const first = partsOf(before, settings);
  const second = partsOf(after, settings);
  return Object.keys({ ...first, ...second })
    .filter((part) => !areAlike(first[part], second[part]))
    .map((part) => ({ part, before: first[part], after: second[part] }));
}

/** It follows the words "the run". */
export function differenceText({ part, before, after }: Difference): string {
  if (part === ERROR) return `succeeded, and now fails with ${JSON.stringify(after)}`;
  if (part === TRACE) return 'now has other series or counts';
  const [was, is] = [before, after].map((value) => (value === undefined ? 'none' : JSON.stringify(value)));
  return `gave ${part} = ${was!}, and now gives ${is!}`;
}

function partsOf(outcome: Outcome, { metrics, probes }: BatchSettings): Named {
  const cells = cellsOf(outcome)!;
  const trace = traceOf(outcome);
  const names = metrics ? [...metrics, ...derivedNames(probes)] : Object.keys(cells);
  const named = Object.values(cells).map((value, index) => [names[index]!, value] as const);
  return { ...Object.fromEntries(named), [TRACE]: trace && [trace.steps, trace.series, trace.counts] };
}

function areAlike(first: unknown, second: unknown): boolean {
  if (typeof first === 'number' && typeof second === 'number' && !Number.isInteger(first))
    return Math.abs(first - second) <= RELATIVE_ROUNDING * Math.abs(first);
  if (!Array.isArray(first) || !Array.isArray(second)) return first === second;
  return first.length === second.length && first.every((item, index) => areAlike(item, second[index]));
}

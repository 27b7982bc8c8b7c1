import type { Outcome } from '../engine/batch';
import type { Value } from '../plan/values';

/** The outcomes of some runs of one point: a line of the journal. */
export type Entry = readonly [point: number, replicates: readonly number[], outcomes: readonly Outcome[]];

/** One metric of a successful run. `declared` is the model's list of metrics, if it has one. */
export function metricOf(
  outcome: Outcome,
  name: string,
  declared: readonly string[] | undefined,
): Value | undefined {
  if (typeof outcome === 'string') return undefined;
  if (declared) return (outcome as readonly Value[])[declared.indexOf(name)];
  return Object.hasOwn(outcome, name) ? (outcome as Record<string, Value>)[name] : undefined;
}

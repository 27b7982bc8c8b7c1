import { cellsOf, type Outcome } from '../engine/batch';
import type { Value } from '../plan/values';

/** The outcomes of some runs of one point: a line of the journal. */
export type Entry = readonly [point: number, replicates: readonly number[], outcomes: readonly Outcome[]];

/** One metric of a successful run. `declared` is the model's list of metrics, if it has one. */
export function metricOf(
  outcome: Outcome,
  name: string,
  declared: readonly string[] | undefined,
): Value | undefined {
  const cells = cellsOf(outcome);
  if (!cells) return undefined;
  if (declared) return (cells as readonly Value[])[declared.indexOf(name)];
  return Object.hasOwn(cells, name) ? (cells as Record<string, Value>)[name] : undefined;
}

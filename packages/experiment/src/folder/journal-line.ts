// A line is `[point, replicates, outcomes, checksum]`. Release 1 wrote no checksum, and passes over one.
import { crc32 } from 'node:zlib';
import type { CheckedPlan } from '../plan/plan';
import { pointKey } from '../plan/run-seed';
import type { Entry } from '../results/row';

export function formatLine(entry: Entry, plan: CheckedPlan): string {
  const start = JSON.stringify(entry).slice(0, -1);
  return `${start},${checksumOf(start, entry[0], plan)}]\n`;
}

/** No entry, if the line is damaged. */
export function parseLine(text: string, plan: CheckedPlan): { entry: Entry | undefined; isSealed: boolean } {
  const [point, replicates, outcomes, checksum] = partsOf(text);
  const isSealed = checksum !== undefined;
  const isWhole =
    Number.isInteger(point) &&
    plan.points[point as number] !== undefined &&
    (isSealed
      ? checksum === checksumOf(text.slice(0, text.lastIndexOf(',')), point as number, plan)
      : plan.record.revision !== 2 && hasShape(replicates, outcomes, plan));
  return { entry: isWhole ? ([point, replicates, outcomes] as Entry) : undefined, isSealed };
}

/** It takes in what the runs were of, so that a line does not pass in another sweep, or after an edit of the plan. */
function checksumOf(start: string, point: number, { record, points, metrics }: CheckedPlan): number {
  const { params, policy } = points[point]!;
  const code = [record.model, policy === undefined ? undefined : record.policies[policy]].map((source) =>
    source && 'path' in source ? source.sha256 : Object.values(source ?? {}).join(' '),
  );
  const subject = [code, metrics, pointKey(record.seed, params), record.paired, record.maxSteps];
  if (record.probes) subject.push(JSON.stringify(record.probes));
  return crc32(start, crc32(JSON.stringify(subject)));
}

function partsOf(text: string): unknown[] {
  try {
    const parts: unknown = JSON.parse(text);
    return Array.isArray(parts) ? parts : [];
  } catch {
    return [];
  }
}

function hasShape(replicates: unknown, outcomes: unknown, { metrics }: CheckedPlan): boolean {
  const isMetric = (value: unknown): boolean =>
    Number.isFinite(value) || typeof value === 'boolean' || typeof value === 'string';
  const isOutcome = (outcome: unknown): boolean => {
    if (typeof outcome !== 'object' || outcome === null) return typeof outcome === 'string';
    const fits = Array.isArray(outcome) ? outcome.length === metrics?.length : !metrics;
    return fits && Object.values(outcome).every(isMetric);
  };
  return (
    Array.isArray(replicates) &&
    Array.isArray(outcomes) &&
    replicates.length === outcomes.length &&
    replicates.length > 0 &&
    replicates.every(Number.isInteger) &&
    outcomes.every(isOutcome)
  );
}

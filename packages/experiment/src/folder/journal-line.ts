// A line is `[point, replicates, outcomes, checksum]`.
import { crc32 } from 'node:zlib';
import type { CheckedPlan } from '../plan/plan';
import { pointKey } from '../plan/run-seed';
import type { Entry } from '../results/row';

/** `json` is that of the outcomes, if a worker has printed them. */
export function formatLine([point, replicates, outcomes]: Entry, plan: CheckedPlan, json?: string): string {
  const start = `[${point},${JSON.stringify(replicates)},${json ?? JSON.stringify(outcomes)}`;
  return `${start},${checksumOf(start, point, plan)}]\n`;
}

/** Nothing, if the line is damaged. */
export function parseLine(text: string, plan: CheckedPlan): Entry | undefined {
  const [point, replicates, outcomes, checksum] = partsOf(text);
  if (typeof point !== 'number' || plan.points[point] === undefined) return undefined;
  const start = text.slice(0, text.lastIndexOf(','));
  return checksum === checksumOf(start, point, plan) ? ([point, replicates, outcomes] as Entry) : undefined;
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

export function partsOf(text: string): unknown[] {
  try {
    const parts: unknown = JSON.parse(text);
    return Array.isArray(parts) ? parts : [];
  } catch {
    return [];
  }
}

/** Whether it is an error's message, or the cells of these metrics, with no trace. */
export function isPlainOutcome(outcome: unknown, metrics: CheckedPlan['metrics']): boolean {
  if (typeof outcome !== 'object' || outcome === null) return typeof outcome === 'string';
  if (Array.isArray(outcome)) return outcome.length === metrics?.length && outcome.every(isMetric);
  return !metrics && Object.values(outcome).every(isMetric);
}

function isMetric(value: unknown): boolean {
  return Number.isFinite(value) || typeof value === 'boolean' || typeof value === 'string';
}

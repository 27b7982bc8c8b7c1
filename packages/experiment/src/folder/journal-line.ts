// A line of the journal is `[point, replicates, outcomes, checksum]`.
import { crc32 } from 'node:zlib';
import type { CheckedPlan, ModelSource, PolicySource } from '../plan/plan';
import { mapPolicies } from '../plan/policies';
import { pointKey } from '../plan/seeds';
import type { Entry } from '../run/outcome';

export function formatLine({ point, replicates, outcomes }: Entry, plan: CheckedPlan): string {
  const start = `[${point},${JSON.stringify(replicates)},${JSON.stringify(outcomes)}`;
  return `${start},${checksumOf(start, point, plan)}]\n`;
}

/** Nothing, if the line is damaged. */
export function parseLine(text: string, plan: CheckedPlan): Entry | undefined {
  const [point, replicates, outcomes, checksum] = partsOfLine(text);
  if (typeof point !== 'number' || plan.points[point] === undefined) return undefined;
  const start = text.slice(0, text.lastIndexOf(','));
  return checksum === checksumOf(start, point, plan) ? ({ point, replicates, outcomes } as Entry) : undefined;
}

/** None, unless it is a list in JSON. */
export function partsOfLine(text: string): unknown[] {
  try {
    const parts: unknown = JSON.parse(text);
    return Array.isArray(parts) ? parts : [];
  } catch {
    return [];
  }
}

/** It takes in what the runs were of, so that a line does not pass in another sweep, or after an edit of the plan. */
function checksumOf(start: string, point: number, { record, points, metrics }: CheckedPlan): number {
  const { params } = points[point]!;
  const { policy = '', playerPolicies } = mapPolicies(points[point]!, (name) =>
    identityOf(record.policies[name]),
  );
  const code = [identityOf(record.model), policy];
  const subject = [code, metrics, pointKey(record.seed, params), record.paired, record.maxSteps];
  if (record.probes) subject.push(JSON.stringify(record.probes));
  if (playerPolicies) subject.push(JSON.stringify(playerPolicies));
  return crc32(start, crc32(JSON.stringify(subject)));
}

function identityOf(source: ModelSource | PolicySource | undefined): string {
  return source && 'path' in source ? source.sha256 : Object.values(source ?? {}).join(' ');
}

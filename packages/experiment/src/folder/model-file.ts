// model.json. A folder holds what the model said of its plan, so that it can be read without the model.
import { writeWholeFile } from '@sims/files';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { resolveForFunction } from '../plan/function-params';
import type { CheckedPlan, PlanRecord, Resolution } from '../plan/plan';
import { countPoints, withPoints } from '../plan/points';

const FILE = 'model.json';

export function writeModelFile(folder: string, { resolution }: CheckedPlan): void {
  if (resolution.schema) writeWholeFile(join(folder, FILE), `${JSON.stringify(resolution)}\n`);
}

/** A folder's plan without loading its model, where that can be had. The journal's checksums vouch for its points. */
export function planWithoutModel(folder: string, record: PlanRecord): CheckedPlan | undefined {
  if (!record.metrics) return withPoints(record, resolveForFunction(record));
  try {
    const resolution = JSON.parse(readFileSync(join(folder, FILE), 'utf8')) as Resolution;
    return resolution.points.length === countPoints(record.vary) ? withPoints(record, resolution) : undefined;
  } catch {
    // The model itself can say it again.
    return undefined;
  }
}

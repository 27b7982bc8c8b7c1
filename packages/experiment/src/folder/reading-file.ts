// A user's model changes while its sweeps are kept, so a folder holds what the model said of its plan.
import { writeWholeFile } from '@sims/files';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CheckedPlan, PlanRecord, Reading } from '../plan/plan';
import { countPoints, layOut, readPlainPoints } from '../plan/points';

const FILE = 'model.json';

export function writeReading(folder: string, { record, reading }: CheckedPlan): void {
  if ('path' in record.model && reading.schema)
    writeWholeFile(join(folder, FILE), `${JSON.stringify(reading)}\n`);
}

/** A folder's plan without loading its model, where that can be had. The journal's checksums vouch for its points. */
export function storedPlan(folder: string, record: PlanRecord): CheckedPlan | undefined {
  if (!('path' in record.model)) return undefined;
  if (!record.metrics) return layOut(record, undefined, readPlainPoints(record));
  try {
    const reading = JSON.parse(readFileSync(join(folder, FILE), 'utf8')) as Reading;
    return reading.points.length === countPoints(record.vary)
      ? layOut(record, record.metrics, reading)
      : undefined;
  } catch {
    // The model itself can say it again.
    return undefined;
  }
}

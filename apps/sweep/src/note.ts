import type { PlanRecord } from '@sims/experiment/internal';

/** What this program stores in a sweep's folder, to know its outputs again on resume. */
export interface Note {
  readonly classic?: boolean;
  readonly plots?: boolean;
}

export function noteOf({ note }: PlanRecord): Note {
  return note ?? {};
}

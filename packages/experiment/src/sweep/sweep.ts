import type { ParamSpec } from '@sims/core/internal';
import type { Journal } from '../folder/journal';
import type { PlanRecord } from '../plan/plan';
import type { Summary } from '../statistics/summary';

/** A finished sweep. */
export interface Sweep extends Summary {
  readonly folder: string;
  readonly record: PlanRecord;
  /** The model's parameters. A function has no schema. */
  readonly schema: ParamSpec | undefined;
  /** What the model calls a step. */
  readonly stepName: string;
}

export function sweepOf({ folder, plan }: Journal, summary: Summary): Sweep {
  const { schema, stepName = 'step' } = plan.resolution;
  return { ...summary, folder, record: plan.record, schema, stepName };
}

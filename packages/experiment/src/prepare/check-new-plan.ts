import { invalidPlan } from '../plan/errors';
import type { CheckedPlan, PlanRecord } from '../plan/plan';
import type { ModelHost } from '../run/model-host';
import { DEFAULT_MAX_STEPS } from '../run/play';
import { checkPlan } from './check-plan';
import { Pilot } from './pilot';
import { hasRoomForSeries, requireRoomForSeries } from './series-size';

/**
 * Validates a sweep that has not begun. It writes nothing. It runs nothing either, but for a few pilot runs where a
 * function's metrics or the length of a series cannot be known otherwise.
 */
export async function checkNewPlan(record: PlanRecord, host: ModelHost): Promise<CheckedPlan> {
  const plan = await checkPlan(record, host);
  const { probes, shown, maxSteps = DEFAULT_MAX_STEPS } = record;
  if (!probes && !shown) return plan;

  const { kind } = await host.describe(record.model);
  if (kind !== 'model' && probes?.counts.length) throw invalidPlan('A function has no events to count.');
  if (kind === 'function' && probes?.series.length)
    throw invalidPlan(
      'A plain function has no steps for a series. Make it a generator that yields its metrics at each step.',
    );

  const pilot = new Pilot(plan, host);
  // The parser of expressions is loaded only by a plan that needs it.
  const { checkProbes } = await import('./check-probes');
  checkProbes(plan, await pilot.names(), kind !== 'function');
  if (!probes?.series.length || probes.steps) return plan;

  if (
    record.maxSteps !== undefined &&
    hasRoomForSeries(
      record,
      plan.points.map(() => maxSteps),
    )
  )
    return plan;
  const lengths = await pilot.lengths();
  requireRoomForSeries(
    record,
    lengths.map((steps) => Math.min(maxSteps, steps)),
  );
  return plan;
}

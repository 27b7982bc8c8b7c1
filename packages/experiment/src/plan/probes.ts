import { quote } from '@sims/core/internal';
import type { Plan, PlanRecord } from './plan';
import { invalidPlan } from './values';

const NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;

/** A plan's `metric`, `series`, `every` and `count`, as a folder stores them. */
export function settleProbes(plan: Plan): Pick<PlanRecord, 'probes' | 'shown'> {
  const { every = 1 } = plan;
  const [series, counts] = [namesIn(plan, 'series'), namesIn(plan, 'count')];
  const metrics = namesIn(plan, 'metric').map(splitMetric);
  const derived = metrics.filter((metric): metric is [string, string] => metric.length === 2);
  if (!Number.isSafeInteger(every) || every < 1)
    throw invalidPlan('every must be a whole number of 1 or more.');
  if (plan.every !== undefined && series.length === 0)
    throw invalidPlan('every says how often a series is recorded, and the plan has no series.');
  return {
    probes:
      derived.length + series.length + counts.length > 0 ? { derived, series, every, counts } : undefined,
    shown: metrics.length > 0 ? [...new Set(metrics.map(([name]) => name))] : undefined,
  };
}

function namesIn(plan: Plan, key: 'metric' | 'series' | 'count'): string[] {
  const names = [plan[key] ?? []].flat().flatMap((text: unknown) => {
    // An expression may have commas of its own.
    const parts = typeof text !== 'string' ? [''] : text.includes('=') ? [text] : text.split(',');
    if (parts.some((name) => name.trim() === ''))
      throw invalidPlan(`${key} takes names, not ${quote(text)}.`);
    return parts.map((name) => name.trim());
  });
  return [...new Set(names)];
}

function splitMetric(text: string): [name: string] | [name: string, expression: string] {
  if (!text.includes('=')) return [text];
  const [, name = '', expression = ''] = /^([^=]*?)\s*=(?!=)\s*(.*)$/s.exec(text) ?? [];
  if (NAME.test(name)) return [name, expression];
  throw invalidPlan(
    `A new metric is NAME=EXPRESSION, with a name of letters and digits, not ${quote(text)}.`,
  );
}

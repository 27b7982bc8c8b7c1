import { nearestName, quote, RESERVED_NAMES, suggestName } from '@sims/core/internal';
import { compileMetric } from '../expression/compile-metric';
import { invalidPlan, unknownMetric } from '../plan/errors';
import type { CheckedPlan } from '../plan/plan';
import { isTable } from '../plan/values';
import type { RunNames } from './pilot';

/** Throws unless every name in a plan's metrics and series is one that its runs will have. */
export function checkProbes({ record, points }: CheckedPlan, names: RunNames, hasSteps: boolean): void {
  const { probes, shown = [] } = record;
  const params = new Set([...names.params, ...points.flatMap((point) => dottedNames(point.params))]);
  const metrics = [...names.metrics];
  const series = names.series.map((name) => `series.${name}`);
  const taken = [...RESERVED_NAMES, ...record.vary.map(([name]) => name), ...params];
  const problemWith = (used: string): string | undefined => {
    if (metrics.includes(used) || params.has(used) || series.includes(used)) return undefined;
    const nearest = nearestName(used, [...metrics, ...params]);
    return `There is no metric or parameter ${quote(used)}. ${nearest ? `Did you mean ${nearest}?` : suggestName(used, metrics)}`;
  };
  for (const [name, expression] of probes?.derived ?? []) {
    if (metrics.includes(name) || taken.includes(name))
      throw invalidPlan(
        `A new metric cannot be named ${name}: a metric, a parameter or a column has that name.`,
      );
    compileMetric(name, expression, { hasSteps, problemWith });
    metrics.push(name);
  }
  const measurable = metrics.filter((name) => !names.texts.includes(name));
  const unknown = [...shown, ...(probes?.series ?? [])].find((name) => !measurable.includes(name));
  if (unknown !== undefined) throw unknownMetric(unknown, measurable);
}

function dottedNames(table: object, prefix = ''): string[] {
  return Object.entries(table).flatMap(([name, value]) => {
    if (Array.isArray(value)) return [];
    return isTable(value) ? dottedNames(value, `${prefix}${name}.`) : prefix + name;
  });
}

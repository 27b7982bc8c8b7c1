import { nearestName, quote, RESERVED_NAMES, suggestName } from '@sims/core/internal';
import { compileMetric } from '../expression/compile-metric';
import { unknownMetric } from './check-plan';
import { isTable } from './plain-params';
import type { CheckedPlan } from './plan';
import { invalidPlan } from './values';

/** What a run of a plan's model has. */
export interface Offer {
  readonly metrics: readonly string[];
  /** Those of them that are text. */
  readonly texts: readonly string[];
  /** The dotted names of its parameters at their defaults. */
  readonly params: readonly string[];
}

/** Throws unless every name in a plan's metrics and series is one that its runs will have. */
export function checkProbes({ record, points }: CheckedPlan, offer: Offer): void {
  const { probes, shown = [] } = record;
  const params = new Set([...offer.params, ...points.flatMap((point) => dottedNames(point.params))]);
  const metrics = [...offer.metrics];
  const taken = [...RESERVED_NAMES, ...record.vary.map(([name]) => name), ...params];
  for (const [name, expression] of probes?.derived ?? []) {
    if (metrics.includes(name) || taken.includes(name))
      throw invalidPlan(
        `A new metric cannot be named ${name}: a metric, a parameter or a column has that name.`,
      );
    compileMetric(name, expression, (used) => {
      if (metrics.includes(used) || params.has(used)) return undefined;
      const nearest = nearestName(used, [...metrics, ...params]);
      return `There is no metric or parameter ${quote(used)}. ${nearest ? `Did you mean ${nearest}?` : suggestName(used, metrics)}`;
    });
    metrics.push(name);
  }
  const measurable = metrics.filter((name) => !offer.texts.includes(name));
  const unknown = [...shown, ...(probes?.series ?? [])].find((name) => !measurable.includes(name));
  if (unknown !== undefined) throw unknownMetric(unknown, measurable);
}

function dottedNames(table: object, prefix = ''): string[] {
  return Object.entries(table).flatMap(([name, value]) => {
    if (Array.isArray(value)) return [];
    return isTable(value) ? dottedNames(value, `${prefix}${name}.`) : prefix + name;
  });
}

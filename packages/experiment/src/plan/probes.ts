import { quote } from '@sims/core/internal';
import { invalidPlan } from './errors';
import type { Plan, PlanRecord, Probes } from './plan';

type ProbeOptions = Pick<Plan, 'metric' | 'series' | 'every' | 'count'>;

const NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;

/** A plan's `metric`, `series`, `every` and `count`, as its record has them. */
export function probesOf(options: ProbeOptions): Pick<PlanRecord, 'probes' | 'shown'> {
  const series = namesIn(options, 'series');
  const counts = namesIn(options, 'count');
  const metrics = namesIn(options, 'metric').map(splitMetric);
  const derived = metrics.filter((metric): metric is [string, string] => metric.length === 2);
  if (options.every !== undefined && series.length === 0)
    throw invalidPlan('every says how often a series is recorded, and the plan has no series.');
  const hasProbes = derived.length + series.length + counts.length > 0;
  return {
    probes: hasProbes ? { derived, series, every: options.every ?? 1, counts } : undefined,
    shown: metrics.length > 0 ? [...new Set(metrics.map(([name]) => name))] : undefined,
  };
}

/** The way back from `probesOf`. */
export function probeOptionsOf({ probes, shown = [] }: PlanRecord): ProbeOptions {
  const definitionOf = (name: string): string | undefined =>
    probes?.derived.find(([derived]) => derived === name)?.join('=');
  return {
    metric: shown.map((name) => definitionOf(name) ?? name),
    series: probes?.series.length ? [probes.series.join()] : undefined,
    every: probes?.every === 1 ? undefined : probes?.every,
    count: probes?.counts,
  };
}

export function derivedNames(probes: Probes | undefined): string[] {
  return probes?.derived.map(([name]) => name) ?? [];
}

function namesIn(options: ProbeOptions, key: 'metric' | 'series' | 'count'): string[] {
  const names = [options[key] ?? []].flat().flatMap((text) => {
    // An expression may have commas of its own.
    const parts = text.includes('=') ? [text] : text.split(',');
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

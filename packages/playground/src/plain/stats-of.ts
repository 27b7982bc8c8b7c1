import type { Simulation } from '@sims/core';
import { formatNumber } from '@sims/core/internal';
import { labelOf } from '../form/label-of';
import { modMetricsOf } from '../mod-metrics';

const MOST_METRICS = 4;

/** The step, and then what the model's charts show, or else its first metrics. `row` is its series now. */
export function statsOf(
  run: Simulation,
  step: number,
  row: Readonly<Record<string, unknown>> | undefined,
): Record<string, string> {
  const { show } = run.model;
  const most = show.mostSteps?.(run.params);
  const outOf = most === undefined ? '' : ` of ${formatNumber(most)}`;
  const values = show.charts
    ? Object.values(show.charts).flatMap((columns) => columns.map((name) => [name, row?.[name]] as const))
    : Object.entries(run.metrics()).slice(0, MOST_METRICS);
  return {
    [labelOf(show.stepName ?? 'step')]: formatNumber(step) + outOf,
    ...labelled(values),
    ...modStatsOf(run),
  };
}

/** The metrics that a mod adds, by their labels. */
export function modStatsOf(run: Simulation): Record<string, string> {
  const names = modMetricsOf(run.model);
  if (names.length === 0) return {};
  const metrics = run.metrics();
  return labelled(names.map((name) => [name, metrics[name]]));
}

function labelled(values: readonly (readonly [string, unknown])[]): Record<string, string> {
  return Object.fromEntries(values.map(([name, value]) => [labelOf(name), textOf(value)]));
}

export function textOf(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (typeof value !== 'number') return typeof value === 'string' ? value : '–';
  return formatNumber(Math.abs(value) < 1000 ? Number(value.toPrecision(4)) : Math.round(value));
}

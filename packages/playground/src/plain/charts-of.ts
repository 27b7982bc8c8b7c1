import type { Metrics, Model } from '@sims/core';
import { labelOf } from '../form/label-of';
import { modMetricsOf } from '../mod-metrics';

/** Where a model does not say what to draw. */
const MOST_CHARTS = 4;

/** What can be drawn of one step, by column. */
export type Row = Readonly<Record<string, unknown>>;
export type TimeChart = readonly [title: string, columns: readonly string[]];

/** A model's series, or else its metrics. */
export function rowOf(model: Model, metrics: Metrics): Row {
  const ofMod = Object.fromEntries(modMetricsOf(model).map((name) => [name, metrics[name]]));
  return { ...(model.show.series?.(metrics) ?? metrics), ...ofMod };
}

/** The charts over time of a model that has rows like this one. */
export function chartsOf(model: Model, row: Row): TimeChart[] {
  const { charts, stepName = 'step' } = model.show;
  const numbers = Object.keys(row).filter((name) => typeof row[name] === 'number' && name !== stepName);
  const chartOf = (name: string): TimeChart => [labelOf(name), [name]];
  const usual = charts ? Object.entries(charts) : numbers.slice(0, MOST_CHARTS).map(chartOf);
  const drawn = usual.flatMap(([, columns]) => columns);
  const added = modMetricsOf(model).filter((name) => numbers.includes(name) && !drawn.includes(name));
  return [...usual, ...added.map(chartOf)];
}

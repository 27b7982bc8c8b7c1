import type { Metrics, Model } from '@sims/core';
import { hasPlayer, RESERVED_NAMES } from '@sims/core/internal';
import { chartsOf, rowOf, type Row } from '../plain/charts-of';

/** What an expression can hold after `series.`. */
const PLAIN_NAME = /^[\p{L}_][\p{L}\p{N}_]*$/u;

/** A line of the charts of one run, as a sweep records it. */
export interface Series {
  /** What the model's charts call it. */
  readonly column: string;
  /** What a sweep calls it. */
  readonly metric: string;
  /** `NAME=EXPRESSION`, where the model has no such metric. */
  readonly definition?: string;
}

/** What the page draws over time for one run of a model. */
export function seriesOf(model: Model): Series[] {
  const { show, metrics, params } = model;
  if (hasPlayer(model) && !show.charts && !show.series) return [];
  const row = tryRow(model, metricsAt(model, 0));
  const columns = new Set(chartsOf(model, row).flatMap(([, some]) => some));
  const measured = Object.keys(metrics).filter((name) => metrics[name]!.kind !== 'text');
  return [...columns].flatMap((column) => {
    const copied = measured.find((name) => isCopy(model, column, name));
    if (copied !== undefined) return { column, metric: copied };
    if (!Object.hasOwn(row, column) || !PLAIN_NAME.test(column)) return [];
    const isTaken = [...RESERVED_NAMES, ...Object.keys(metrics)].includes(column) || params.find(column);
    const metric = isTaken ? `series_${column}` : column;
    return { column, metric, definition: `${metric}=series.${column}` };
  });
}

/** A marker that is no number comes through only if nothing is worked out from it. */
function isCopy(model: Model, column: string, metric: string): boolean {
  const marker = {};
  return [0, 1].every(
    (rest) => tryRow(model, { ...metricsAt(model, rest), [metric]: marker })[column] === marker,
  );
}

function metricsAt({ metrics }: Model, value: number): Row {
  const values = { number: value, boolean: Boolean(value), text: '' };
  return Object.fromEntries(Object.entries(metrics).map(([name, { kind }]) => [name, values[kind]]));
}

function tryRow(model: Model, metrics: Row): Row {
  try {
    return rowOf(model, metrics as Metrics);
  } catch {
    // These metrics are made up, and a model need not expect them.
    return {};
  }
}

import type { Model, Rng } from '@sims/core';
import type { MetricSpec, ParamSpec } from '@sims/core/internal';
import { metricSpecsOf } from './scores';

/** The least that a sweep can run: no schema, and whatever metrics it returns or yields. */
export type ModelFunction = (params: never, rng: Rng) => unknown;

/** All that a plan needs to know of its model, as plain JSON. */
export interface ModelInfo {
  readonly kind: 'model' | 'function' | 'generator';
  /** Only a model has these three. The schema is without its `check` functions. */
  readonly rulesVersion?: number;
  readonly schema?: ParamSpec;
  readonly metrics?: Readonly<Record<string, MetricSpec>>;
  readonly players?: readonly string[];
  /** The dotted names of its parameters that hold one value. */
  readonly paramNames: readonly string[];
  /** The columns of its `show.series`. */
  readonly seriesNames?: readonly string[];
  readonly presets: Readonly<Record<string, object>>;
  /** The version of each. */
  readonly policies: Readonly<Record<string, number>>;
  readonly hasScene: boolean;
  readonly stepName?: string | undefined;
}

export function describeModel(model: Model | ModelFunction): ModelInfo {
  if (typeof model === 'function') {
    const kind = isGenerator(model) ? 'generator' : 'function';
    return { kind, paramNames: [], presets: {}, policies: {}, hasScene: false };
  }
  const { rulesVersion, params, players, policies, show, presets } = model;
  const singleValues = params.list().filter(({ value }) => typeof value !== 'object' || value === null);
  const info = {
    kind: 'model',
    rulesVersion,
    schema: params.spec,
    metrics: metricSpecsOf(model),
    players,
    paramNames: singleValues.map(({ name }) => name),
    seriesNames: seriesNamesOf(model),
    presets: Object.fromEntries(Object.entries(presets).map(([name, preset]) => [name, preset.params])),
    policies: Object.fromEntries(Object.entries(policies).map(([name, { version }]) => [name, version])),
    hasScene: show.scene !== undefined,
    stepName: show.stepName,
  };
  return JSON.parse(JSON.stringify(info)) as ModelInfo;
}

/** Without a run. A `series` that cannot do with blank metrics only goes without names. */
function seriesNamesOf({ metrics, show }: Model): string[] {
  const blanks = Object.entries(metrics).map(([name, { kind }]) => [name, kind === 'text' ? '' : 0] as const);
  try {
    return Object.keys(show.series?.(Object.fromEntries(blanks)) ?? {});
  } catch {
    return [];
  }
}

export function isGenerator(model: ModelFunction): boolean {
  return Object.prototype.toString.call(model).endsWith('GeneratorFunction]');
}

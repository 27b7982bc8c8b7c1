// A plan in its three states: as it is given, as a folder records it, and checked, with its points.
import type { Seed } from '@sims/core';
import type { Moment, ParamSpec } from '@sims/core/internal';
import type { OptionsIn } from './option-values';
import type { Policies } from './policies';
import type { Named, Value, VariedValue } from './values';

/** What to run: every combination of the varied values, some number of times. */
export interface Plan extends OptionsIn<'record' | 'plan'> {
  /** A name in the catalog, or the path of a module whose default export is a model or `(params, rng) => metrics`, which may be a generator. */
  readonly model: string;
  /** The values of each dotted name, or of `policy`, `policy.PLAYER` or `preset`. The first name changes slowest. */
  readonly vary?: Readonly<Record<string, readonly VariedValue[]>>;
  /** Tables of parameters, by names that `preset` and `vary.preset` can use. */
  readonly presets?: Readonly<Record<string, object>>;
  /** Parameters that every run shares, and perhaps policies. A list of tables is laid over the defaults in turn. */
  readonly set?: object | readonly object[];
  readonly seed: Seed;
  /** Any JSON that the caller wants back when the sweep is resumed. */
  readonly note?: unknown;
}

/** A user's module. Its content is its identity, so a copy elsewhere is the same and an edit is not. */
export interface ModuleSource {
  readonly path: string;
  readonly sha256: string;
  /** The hash of each local file that it imports, by its path from the module's folder. Missing where unknown. */
  readonly imports?: Readonly<Record<string, string>>;
}

/** Which model a folder was made with: one of a catalog, or a user's module. */
export type ModelSource = { readonly id: string; readonly rulesVersion: number } | ModuleSource;
/** The same for a policy: one of the model's, or a user's module. */
export type PolicySource = { readonly name: string; readonly version: number } | ModuleSource;

/** What is taken from each run, beside its own metrics. */
export interface Probes {
  readonly derived: readonly (readonly [name: string, expression: string])[];
  readonly series: readonly string[];
  readonly every: number;
  /** In order, and in place of `every`: the steps of a fit's data. `change` is then measured from one to the next. */
  readonly steps?: readonly number[];
  readonly counts: readonly string[];
}

export interface ReplicateBounds {
  readonly fewest: number;
  readonly most: number;
}

/**
 * A plan with nothing left open: all that is needed to go on with it, anywhere. It is what a folder stores. Its
 * `policy` and `playerPolicies` are those that are not varied.
 */
export interface PlanRecord extends OptionsIn<'record'>, Policies<string>, Pick<Plan, 'note'> {
  readonly model: ModelSource;
  /** The model's metrics, in the order of the journal. A function has none here: it names its own in every run. */
  readonly metrics?: readonly string[];
  readonly probes?: Probes;
  /** The metrics that were asked for by name. */
  readonly shown?: readonly string[];
  /** The folder of a smaller sweep, whose runs are not done again. */
  readonly extends?: string;
  /** A list, because an object would reorder names that are numbers. */
  readonly vary: readonly (readonly [name: string, values: readonly VariedValue[]])[];
  /** The parameters of each value of the varied name `preset`, unless that is one of the model's parameters. */
  readonly presets?: Readonly<Record<string, Named>>;
  readonly set: readonly Named[];
  /** A parameter of `set` that JSON cannot hold, such as a `Map`. The sweep then cannot be resumed. */
  readonly unstored?: string;
  /** Whether a function gets a dotted name as it is, and not as a part of a table. */
  readonly flatNames?: boolean;
  /** Whether a function gets only the last table of a name, and not that table merged with those before it. */
  readonly replacesTables?: boolean;
  /** Whether what a generator returns is left out of its run. */
  readonly ignoresReturn?: boolean;
  /** By the names that the plan uses. */
  readonly policies: Readonly<Record<string, PolicySource>>;
  readonly replicates: number;
  /** For the first points, in order: limits within which `precision` stops them. */
  readonly replicateBounds?: readonly ReplicateBounds[];
  readonly seed: string;
  readonly paired: boolean;
}

/** One combination of the varied values. */
export interface Point extends Policies<string> {
  /** In the order of `vary`. `null`, a list or a table is shown as JSON. */
  readonly values: readonly Value[];
  /** All that differs from the model's defaults, by dotted name. */
  readonly params: Named;
  /** With a replicate's number, it gives that run's seed. */
  readonly key: string;
  /** In a sweep with series: what the model marks on a chart over time. */
  readonly moments?: readonly Moment[];
}

/** What a point varies: a preset, which lies under `set`, and parameters, which lie over it. */
export interface Variation {
  readonly preset?: string | undefined;
  readonly params: Named;
}

/** What the model makes of a variation. */
export interface ResolvedPoint extends Pick<Point, 'params' | 'moments'> {
  readonly mostSteps?: number;
  /** Why the model refuses these values, where that was to be told and not thrown. */
  readonly refusal?: string;
}

/** What only a model's own code can say of a plan. */
export interface Resolution {
  /** A function has none. */
  readonly schema: ParamSpec | undefined;
  readonly stepName?: string;
  readonly points: readonly ResolvedPoint[];
}

/** A plan whose every point is known to be valid. */
export interface CheckedPlan {
  readonly record: PlanRecord;
  readonly points: readonly Point[];
  readonly resolution: Resolution;
  /** The model's, and then the derived ones. A function declares none. */
  readonly metrics: readonly string[] | undefined;
}

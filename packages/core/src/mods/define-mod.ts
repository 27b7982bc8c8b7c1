import type {
  MetricSpecs,
  Metrics,
  ModelDefinition,
  PolicyDefinition,
  Preset,
  Rules,
  SpecsOf,
} from '../contract';
import { defineModel } from '../define-model';
import type { EventSink, TypedEvent } from '../observable';
import type { Param } from '../params/param';
import type { Rng } from '../rng';
import type { Show } from '../show';
import { invalidModel } from '../sims-error';
import { quote } from '../text';
import { MeasuredRules, type OwnMetrics } from './measured-rules';
import type { MetricKinds, Mod, Modded, StockTypes } from './mod';

/** What a factory has made of its stock parts and a mod's classes. */
export interface ModBase<Stock extends StockTypes> {
  /** The stock model's id. */
  readonly family: string;
  readonly show: Show<Stock['params'], Stock['view'], Stock['event'], Stock['metrics']>;
  readonly params: Param<Stock['params']>;
  readonly presets?: Readonly<Record<string, Preset<Stock['params']>>>;
  readonly metrics: SpecsOf<Stock['metrics']>;
  readonly policies?: Readonly<Record<string, PolicyDefinition<Stock['view'], Stock['metrics']>>>;
  readonly score?: (metrics: Stock['metrics']) => number;
  /** It passes an event that it does not know to `other`. */
  readonly describe: (event: Stock['event'], other: (event: never) => string) => string;
  readonly start: (
    params: Stock['params'],
    rng: Rng,
    events: EventSink<Stock['event']>,
  ) => Rules<Stock['view'], Stock['metrics']>;
}

type AnyBase = ModBase<StockTypes>;
type AnyMod = Mod<StockTypes, unknown, TypedEvent, MetricKinds>;

/** All that the factories share: a model with the parts of `base`, and then those of `mod`. */
export function defineMod<
  Stock extends StockTypes,
  Params,
  Event extends TypedEvent,
  Kinds extends MetricKinds,
  Base extends StockTypes,
>(base: ModBase<Base>, mod: Mod<Stock, Params, Event, Kinds>): Modded<Stock, Params, Event, Kinds> {
  const definition = join(base as unknown as AnyBase, mod as unknown as AnyMod);
  return defineModel(definition) as Modded<Stock, Params, Event, Kinds>;
}

function join(base: AnyBase, mod: AnyMod): ModelDefinition<unknown, unknown, TypedEvent, MetricSpecs> {
  const { id, rulesVersion, fork, undoable, score = base.score } = mod;
  const ownMetrics = ownMetricsOf(mod, base.metrics);
  const specs = ownMetrics.map(([name, { kind, meaning }]) => [name, { kind, meaning }] as const);
  const describeOwn = (event: TypedEvent): string => {
    if (mod.describe) return mod.describe(event);
    throw invalidModel(
      id,
      `has an event ${quote(event.type)} of its own. Give it a describe, for the sentence.`,
    );
  };
  const startMeasured = (params: unknown, rng: Rng, events: EventSink<TypedEvent>): Rules<unknown, Metrics> =>
    new MeasuredRules(ownMetrics, events, (sink) => base.start(params, rng, sink));
  return {
    id,
    rulesVersion,
    fork,
    undoable,
    score,
    family: base.family,
    show: { ...base.show, ...(id !== base.family && { title: `${base.show.title!}: ${id}` }), ...mod.show },
    params: joinParams(mod, base.params),
    presets: { ...base.presets, ...mod.presets },
    metrics: { ...base.metrics, ...Object.fromEntries(specs) },
    policies: { ...base.policies, ...mod.policies },
    describe: (event) => base.describe(event, describeOwn),
    start: ownMetrics.length > 0 ? startMeasured : base.start,
  };
}

function joinParams({ id, params: own }: AnyMod, stock: Param<unknown>): Param<unknown> {
  if (!own) return stock;
  if (own.kind !== 'group' || stock.kind !== 'group')
    throw invalidModel(id, "needs a group for its params: param.group('What it is', { … }).");
  const taken = Object.keys(own.fields).find((name) => Object.hasOwn(stock.fields, name));
  if (taken !== undefined)
    throw invalidModel(
      id,
      `has a parameter ${taken}, as the stock model has. Rename it, or set it in a preset.`,
    );
  return {
    ...own,
    fields: { ...stock.fields, ...own.fields },
    check: (values) => stock.check?.(values) ?? own.check?.(values),
  };
}

function ownMetricsOf({ id, metrics = {} }: AnyMod, stock: MetricSpecs): OwnMetrics {
  for (const [name, { kind, measure, sum }] of Object.entries(metrics)) {
    if (Object.hasOwn(stock, name)) throw invalidModel(id, `has a metric ${name} already. Rename its own.`);
    if (!measure === !sum) throw invalidModel(id, `needs either measure or sum for its metric ${name}.`);
    if (sum && kind !== 'number')
      throw invalidModel(id, `sums its metric ${name}, so its kind must be 'number'.`);
  }
  return Object.freeze(Object.entries(metrics));
}

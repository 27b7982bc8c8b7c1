import { constant } from '../constants';
import type { Metrics, MetricSpecs, Model, ModelDefinition, Rules } from '../contract';
import { makeModel } from '../define-model';
import type { EventSink, TypedEvent } from '../observable';
import type { Param } from '../params/param';
import type { GroupSpec } from '../params/spec';
import type { Rng } from '../rng';
import { invalidModel } from '../sims-error';
import { quote } from '../text';
import type { Family, FamilyTypes, StockParts } from './family';
import { hasClasses } from './has-classes';
import { MeasuredRules, type OwnMetrics } from './measured-rules';
import type { AnyMod } from './mod';

const MODS = new WeakMap<object, AnyMod>();

/** The one road for a stock model and for a mod: a model with the parts of its family, and then those of `mod`. */
export function defineMod<Types extends FamilyTypes>(
  family: Family<Types>,
  mod: AnyMod,
): Model<Types['params'], Types['view'], Types['event'], Types['metrics']> {
  const stock = family.partsFor(mod) as unknown as StockParts<FamilyTypes>;
  const ownRules = hasClasses(mod, family.classKeys);
  const ownState = ownRules && !family.refusesFields;
  const model = makeModel(join(family.id, stock, mod), { ownRules, ownState });
  stock.checkClasses?.(model.params.defaults);
  MODS.set(model, mod);
  return model;
}

/** The mod from which `defineMod` made a model, so that another model can be made of the same. */
export function modOf(model: object): AnyMod | undefined {
  return MODS.get(model);
}

function join(
  family: string,
  stock: StockParts<FamilyTypes>,
  mod: AnyMod,
): ModelDefinition<unknown, unknown, TypedEvent, MetricSpecs> {
  const { id, rulesVersion, upgrade, fork, undoable, score = stock.score } = mod;
  const title = id === family ? stock.show.title : `${stock.show.title!}: ${id}`;
  const ownMetrics = ownMetricsOf(mod, stock.metrics);
  const ownSpecs = ownMetrics.map(([name, { kind, meaning }]) => [name, { kind, meaning }] as const);
  const sentences = new Map(Object.entries(mod.sentences ?? {}));
  const describeOwn = (event: TypedEvent): string => {
    if (mod.describe) return mod.describe(event);
    throw invalidModel(
      id,
      `has an event ${quote(event.type)} of its own. Give it a describe, for the sentence: describe: { ${event.type}: (event) => … }.`,
    );
  };
  const startMeasured = (params: unknown, rng: Rng, events: EventSink<TypedEvent>): Rules<unknown, Metrics> =>
    new MeasuredRules(ownMetrics, events, (sink) => stock.start(params, rng, sink));
  return {
    id,
    rulesVersion,
    upgrade,
    // A family answers for what its set-up draws, and for what a mod's constructors do.
    hidesNothing: true,
    fork,
    undoable,
    score,
    learning: mod.learning ?? stock.learning,
    family,
    show: { ...stock.show, title, ...mod.show },
    params: joinParams(mod, stock.params as GroupSpec),
    presets: { ...stock.presets, ...mod.presets },
    metrics: { ...stock.metrics, ...Object.fromEntries(ownSpecs) },
    policies: { ...stock.policies, ...mod.policies },
    describe: (event) => sentences.get(event.type)?.(event as never) ?? stock.describe(event, describeOwn),
    start: ownMetrics.length > 0 ? startMeasured : stock.start,
  };
}

function joinParams({ id, params }: AnyMod, stock: GroupSpec): Param<unknown> {
  const own = params as GroupSpec | undefined;
  if (!own) return stock;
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
    if (Boolean(measure) === Boolean(sum))
      throw invalidModel(id, `needs either measure or sum for its metric ${name}.`);
    if (sum && kind !== 'number')
      throw invalidModel(id, `sums its metric ${name}, so its kind must be 'number'.`);
  }
  return constant(Object.entries(metrics));
}

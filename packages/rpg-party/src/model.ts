import { Rng, type Model, type TypedEvent } from '@sims/core';
import {
  checkMod,
  defineMod,
  requireKind,
  type Empty,
  type MetricKinds,
  type Mod,
  type ModBase,
  type Modded,
  type StockTypes,
} from '@sims/core/internal';
import { Adventure } from './adventure';
import type { RpgEvent } from './events';
import { kindsOf, type AdventurerClass, type EffectClass, type MonsterClass, type RpgKinds } from './kinds';
import { metricsFor, type RpgMetrics } from './metrics';
import type { AnyParams, RpgParams } from './params';
import { presets } from './presets';
import { paramsFor } from './schema';
import { drawAdventurer } from './set-up';
import { show } from './show';
import type { AdventurerType, SpellEffect } from './traits';
import type { RpgView } from './view';
import { describe } from './words/describe';

/** The types that a mod starts from, with the keys of its own adventurers and effects. */
export interface RpgTypes<Type extends string = never, Effect extends string = never> {
  readonly params: RpgParams<AdventurerType | Type, SpellEffect | Effect>;
  readonly view: RpgView;
  readonly event: RpgEvent<SpellEffect | Effect>;
  readonly metrics: RpgMetrics<AdventurerType | Type>;
  readonly rules: Adventure;
}

/** A key is a kind's name in the parameters, and one that the stock has replaces that kind's class. */
export interface RpgMod<
  Params,
  Event extends TypedEvent,
  Kinds extends MetricKinds,
  Type extends string,
  Effect extends string,
> extends Mod<RpgTypes<NoInfer<Type>, NoInfer<Effect>>, Params, Event, Kinds> {
  readonly effects?: { readonly [Key in Effect]: NoInfer<EffectClass<{ event: Event; params: Params }>> };
  readonly adventurers?: {
    readonly [Key in Type]: NoInfer<AdventurerClass<{ event: Event; params: Params }>>;
  };
  readonly monsters?: Readonly<Record<string, NoInfer<MonsterClass<{ event: Event; params: Params }>>>>;
}

/** The stock parts of any mod. */
export type AnyBase = ModBase<Omit<RpgTypes<string, string>, 'metrics'> & { metrics: RpgMetrics }>;

type AnyMod = Mod<StockTypes, unknown, TypedEvent, MetricKinds>;

/** What each adventure was made from, so that its quest can be made of the same. */
const mods = new WeakMap<object, AnyMod>();

/** A party wanders for some hours, fights what it meets and collects treasure. Nobody plays: it is read as a story. */
export const rpg: Model<RpgParams, RpgView, RpgEvent, RpgMetrics> = build<
  unknown,
  never,
  Empty,
  never,
  never
>({ id: 'rpg', rulesVersion: 1, fork: 'copy' });

/** The adventure with spells, adventurers and monsters of your own. Throws `INVALID_MODEL`, with what to change. */
export function extendRpg<
  Params,
  Event extends TypedEvent = never,
  Kinds extends MetricKinds = Empty,
  Type extends string = never,
  Effect extends string = never,
>(mod: RpgMod<Params, Event, Kinds, Type, Effect>): Modded<RpgTypes<Type, Effect>, Params, Event, Kinds> {
  checkMod(mod, ['effects', 'adventurers', 'monsters']);
  const model = build(mod);
  checkTypes(mod.id, kindsOf(mod), model.params.defaults);
  return model;
}

function build<
  Params,
  Event extends TypedEvent,
  Kinds extends MetricKinds,
  Type extends string,
  Effect extends string,
>(mod: RpgMod<Params, Event, Kinds, Type, Effect>): Modded<RpgTypes<Type, Effect>, Params, Event, Kinds> {
  const model: Modded<RpgTypes<Type, Effect>, Params, Event, Kinds> = defineMod(baseOf(kindsOf(mod)), mod);
  mods.set(model, mod as unknown as AnyMod);
  return model;
}

export function modOf(model: object): AnyMod | undefined {
  return mods.get(model);
}

export function baseOf(kinds: RpgKinds): AnyBase {
  return {
    family: 'rpg',
    params: paramsFor(kinds),
    presets,
    metrics: metricsFor(Object.keys(kinds.adventurers.classes)),
    describe,
    show,
    start: (params, rng, events) => new Adventure(params, rng, events, kinds),
  };
}

/** One adventurer of each type is made, to see what it is. That takes the parameters, and so the model. */
function checkTypes(id: string, kinds: RpgKinds, params: AnyParams): void {
  const world = { params, rng: new Rng(0), events: { listening: false, emit: () => undefined } };
  for (const type of Object.keys(kinds.adventurers.classes))
    requireKind(
      id,
      `adventurers.${type}`,
      drawAdventurer(type, { id: 0, name: '' }, kinds, world),
      'type',
      type,
    );
}

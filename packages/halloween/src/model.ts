import type { Model, TypedEvent } from '@sims/core';
import {
  checkMod,
  defineMod,
  type Empty,
  type MetricKinds,
  type Mod,
  type ModBase,
  type Modded,
} from '@sims/core/internal';
import type { HalloweenEvent } from './events';
import { Game } from './game';
import { kindsOf, type MonsterClass, type WeaponClass } from './kinds';
import { metrics, type HalloweenMetrics } from './metrics';
import type { HalloweenParams } from './params';
import { policies, score } from './policies';
import { presets } from './presets';
import { paramsFor } from './schema';
import { show } from './show';
import type { HalloweenView } from './view';
import { describe } from './words/describe';

/** The types that a mod starts from. */
export interface HalloweenTypes {
  readonly params: HalloweenParams;
  readonly view: HalloweenView;
  readonly event: HalloweenEvent;
  readonly metrics: HalloweenMetrics;
  readonly rules: Game;
}

/** A key is a kind's name in the parameters, and one that the stock has replaces that kind's class. */
export interface HalloweenMod<Params, Event extends TypedEvent, Kinds extends MetricKinds> extends Mod<
  HalloweenTypes,
  Params,
  Event,
  Kinds
> {
  readonly monsters?: Readonly<Record<string, NoInfer<MonsterClass<{ event: Event; params: Params }>>>>;
  readonly weapons?: Readonly<Record<string, NoInfer<WeaponClass<{ event: Event; params: Params }>>>>;
}

/** Bad candy has turned the neighbours into monsters. Throw good candy at them until all are people again. */
export const halloween: Model<HalloweenParams, HalloweenView, HalloweenEvent, HalloweenMetrics> = build({
  id: 'halloween',
  rulesVersion: 1,
  undoable: true,
  fork: 'copy',
});

/** Halloween with monsters and weapons of your own. Throws `INVALID_MODEL`, with what to change. */
export function extendHalloween<Params, Event extends TypedEvent = never, Kinds extends MetricKinds = Empty>(
  mod: HalloweenMod<Params, Event, Kinds>,
): Modded<HalloweenTypes, Params, Event, Kinds> {
  checkMod(mod, ['monsters', 'weapons']);
  return build(mod);
}

function build<Params, Event extends TypedEvent = never, Kinds extends MetricKinds = Empty>(
  mod: HalloweenMod<Params, Event, Kinds>,
): Modded<HalloweenTypes, Params, Event, Kinds> {
  const kinds = kindsOf(mod);
  const base: ModBase<HalloweenTypes> = {
    family: 'halloween',
    params: paramsFor(kinds),
    presets,
    metrics,
    policies,
    score,
    describe,
    show,
    start: (params, rng, events) => new Game(params, rng, events, kinds),
  };
  return defineMod(base, mod);
}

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
import type { ZombieEvent } from './events';
import { kindsOf, type HumanClass, type ZombieClass } from './kinds';
import { metrics, type ZombieMetrics } from './metrics';
import { Outbreak } from './outbreak';
import type { ZombieParams } from './params';
import { paramsFor } from './schema';
import { show } from './show';
import type { ColumnClasses } from './storage/crowd';
import type { ZombieView } from './view';
import { describe } from './words/describe';

/** The typed arrays that some classes make. */
export type ColumnsOf<Classes extends ColumnClasses> = {
  readonly [Name in keyof Classes]: InstanceType<Classes[Name]>;
};

/** The types that a mod starts from, with its own parameters and columns. */
export interface ZombieTypes<Params = unknown, Columns = unknown> {
  readonly params: ZombieParams<Params>;
  readonly view: ZombieView<Columns>;
  readonly event: ZombieEvent;
  readonly metrics: ZombieMetrics;
  readonly rules: Outbreak<Columns>;
}

/** What `extendOutbreak` takes: subclasses of the two cursors, and columns for what they keep. */
export interface ZombieMod<
  Params,
  Event extends TypedEvent,
  Kinds extends MetricKinds,
  Classes extends ColumnClasses,
> extends Mod<ZombieTypes<NoInfer<Params>, ColumnsOf<NoInfer<Classes>>>, Params, Event, Kinds> {
  readonly Human?: NoInfer<HumanClass<{ event: Event; params: Params }>>;
  readonly Zombie?: NoInfer<ZombieClass<{ event: Event; params: Params }>>;
  /** A number for each agent, which follows it through turning too, and stands in the view. */
  readonly columns?: Classes;
}

/** Humans and zombies wander a grid that holds food, water and medic kits. Nobody plays: each step is a timestep. */
export const zombie: Model<ZombieParams, ZombieView, ZombieEvent, ZombieMetrics> = build({
  id: 'zombie',
  rulesVersion: 1,
  fork: 'copy',
});

/** The outbreak with humans and zombies of your own. Throws `INVALID_MODEL`, with what to change. */
export function extendOutbreak<
  Params,
  Event extends TypedEvent = never,
  Kinds extends MetricKinds = Empty,
  Classes extends ColumnClasses = Empty,
>(
  mod: ZombieMod<Params, Event, Kinds, Classes>,
): Modded<ZombieTypes<Params, ColumnsOf<Classes>>, Params, Event, Kinds> {
  checkMod(mod, ['Human', 'Zombie', 'columns']);
  return build(mod);
}

function build<
  Params,
  Event extends TypedEvent = never,
  Kinds extends MetricKinds = Empty,
  Classes extends ColumnClasses = Empty,
>(
  mod: ZombieMod<Params, Event, Kinds, Classes>,
): Modded<ZombieTypes<Params, ColumnsOf<Classes>>, Params, Event, Kinds> {
  const kinds = kindsOf(mod);
  const base: ModBase<ZombieTypes> = {
    family: 'zombie',
    params: paramsFor(mod.params?.kind === 'group' ? mod.params.fields : {}),
    metrics,
    describe,
    show,
    start: (params, rng, events) => new Outbreak(params, rng, events, kinds),
  };
  return defineMod(base, mod);
}

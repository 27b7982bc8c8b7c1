import type { Model } from '@sims/core';
import {
  modFactory,
  stockModel,
  type Family,
  type FamilyTypes,
  type ModFactory,
  type OwnClasses,
  type OwnParams,
  type PartEvents,
} from '@sims/core/internal';
import type { ZombieEvent } from './events';
import { kindsOf, type OwnColumns, type ZombieClasses } from './kinds';
import { causeMetrics, metrics, type CauseMetrics, type ZombieMetrics } from './metrics';
import { Outbreak } from './outbreak';
import type { ZombieParams } from './params';
import { paramsFor } from './schema';
import { seriesRow } from './series';
import { show } from './show';
import type { ZombieView } from './view';
import { describe } from './words/describe';

/** The causes of death that a mod lists, and those of its `mods`. */
type OwnCause<Own> = (keyof OwnClasses<Own, 'causes'> & string) | CauseIn<PartEvents<Own>>;
type CauseIn<Event> = Event extends { type: 'humanDied'; cause: infer Cause extends string }
  ? Exclude<Cause, 'exhaustion' | 'age' | 'theft'>
  : never;

interface ZombieTypes extends FamilyTypes {
  readonly params: ZombieParams<OwnParams<this['own']>>;
  readonly view: ZombieView<OwnColumns<this['own']>>;
  readonly event: ZombieEvent<OwnCause<this['own']>>;
  readonly metrics: ZombieMetrics & CauseMetrics<OwnCause<this['own']>>;
  readonly rules: Outbreak<OwnColumns<this['own']>>;
  readonly classes: ZombieClasses<this['own']>;
}

const family: Family<ZombieTypes> = {
  id: 'zombie',
  classKeys: ['Human', 'Zombie', 'columns', 'causes'],
  refusesFields: true,
  partsFor(mod) {
    const kinds = kindsOf(mod);
    const { causes = {} } = kinds;
    const ownMetrics = causeMetrics(causes);
    const ownNames = Object.keys(ownMetrics);
    return {
      params: paramsFor(mod.params?.kind === 'group' ? mod.params.fields : {}),
      metrics: { ...metrics, ...ownMetrics },
      describe: (event, other) => describe(event, other, causes),
      show: { ...show, series: (values) => seriesRow(values, ownNames) },
      start: (params, rng, events) => new Outbreak(params, rng, events, kinds),
    };
  },
};

/** Humans and zombies wander a grid that holds food, water and medic kits. Nobody plays: each step is a timestep. */
export const zombie: Model<ZombieParams, ZombieView, ZombieEvent, ZombieMetrics> = stockModel(family, {
  rulesVersion: 1,
  fork: 'copy',
});

/** The outbreak with humans and zombies of your own. Throws `INVALID_MODEL`, with what to change. */
export const extendOutbreak: ModFactory<ZombieTypes> = modFactory(family);

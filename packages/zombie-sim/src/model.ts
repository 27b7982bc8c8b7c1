import type { Model } from '@sims/core';
import {
  modFactory,
  stockModel,
  type Family,
  type FamilyTypes,
  type ModFactory,
  type OwnParams,
} from '@sims/core/internal';
import type { ZombieEvent } from './events';
import { kindsOf, type OwnColumns, type ZombieClasses } from './kinds';
import { metrics, type ZombieMetrics } from './metrics';
import { Outbreak } from './outbreak';
import type { ZombieParams } from './params';
import { paramsFor } from './schema';
import { show } from './show';
import type { ZombieView } from './view';
import { describe } from './words/describe';

interface ZombieTypes extends FamilyTypes {
  readonly params: ZombieParams<OwnParams<this['own']>>;
  readonly view: ZombieView<OwnColumns<this['own']>>;
  readonly event: ZombieEvent;
  readonly metrics: ZombieMetrics;
  readonly rules: Outbreak<OwnColumns<this['own']>>;
  readonly classes: ZombieClasses<this['own']>;
}

const family: Family<ZombieTypes> = {
  id: 'zombie',
  classKeys: ['Human', 'Zombie', 'columns'],
  partsFor(mod) {
    const kinds = kindsOf(mod);
    return {
      params: paramsFor(mod.params?.kind === 'group' ? mod.params.fields : {}),
      metrics,
      describe,
      show,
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

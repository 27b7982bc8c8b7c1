import type { Model } from '@sims/core';
import { modFactory, stockModel, type Family, type FamilyTypes, type ModFactory } from '@sims/core/internal';
import type { HalloweenEvent } from './events';
import { Game } from './game';
import { kindsOf, type HalloweenClasses } from './kinds';
import { learning } from './learning';
import { metrics, type HalloweenMetrics } from './metrics';
import type { HalloweenParams } from './params';
import { policies, score } from './policies';
import { presets } from './presets';
import { paramsFor } from './schema';
import { show } from './show';
import type { HalloweenView } from './view';
import { describe } from './words/describe';

interface HalloweenTypes extends FamilyTypes {
  readonly params: HalloweenParams;
  readonly view: HalloweenView;
  readonly event: HalloweenEvent;
  readonly metrics: HalloweenMetrics;
  readonly rules: Game;
  readonly classes: HalloweenClasses<this['own']>;
}

const family: Family<HalloweenTypes> = {
  id: 'halloween',
  classKeys: ['monsters', 'weapons'],
  partsFor(mod) {
    const kinds = kindsOf(mod);
    return {
      params: paramsFor(kinds),
      presets,
      metrics,
      policies,
      score,
      learning,
      describe,
      show,
      start: (params, rng, events) => new Game(params, rng, events, kinds),
    };
  },
};

/** Bad candy has turned the neighbours into monsters. Throw good candy at them until all are people again. */
export const halloween: Model<HalloweenParams, HalloweenView, HalloweenEvent, HalloweenMetrics> = stockModel(
  family,
  { rulesVersion: 1, undoable: true, fork: 'copy' },
);

/** Halloween with monsters and weapons of your own. Throws `INVALID_MODEL`, with what to change. */
export const extendHalloween: ModFactory<HalloweenTypes> = modFactory(family);

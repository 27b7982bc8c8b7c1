import type { Model } from '@sims/core';
import { modFactory, stockModel, type Family, type FamilyTypes, type ModFactory } from '@sims/core/internal';
import type { MazeEvent } from './events';
import { Game } from './game';
import { kindsOf, type MazeClasses } from './kinds';
import { learning } from './learning';
import { metrics, type MazeMetrics } from './metrics';
import type { MazeParams } from './params';
import { policies, score } from './policies';
import { presets } from './presets';
import { paramsFor } from './schema';
import { show } from './show';
import type { MazeView } from './view';
import { describe } from './words/describe';

interface MazeTypes extends FamilyTypes {
  readonly params: MazeParams;
  readonly view: MazeView;
  readonly event: MazeEvent;
  readonly metrics: MazeMetrics;
  readonly rules: Game;
  readonly classes: MazeClasses<this['own']>;
}

const family: Family<MazeTypes> = {
  id: 'maze',
  classKeys: ['physicists'],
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

/** A hero crosses a maze to its centre, beating a physicist at Rock-Paper-Scissors-Lizard-Spock in every cell. */
export const maze: Model<MazeParams, MazeView, MazeEvent, MazeMetrics> = stockModel(family, {
  rulesVersion: 1,
  fork: 'copy',
});

/** The maze with physicists of your own. Throws `INVALID_MODEL`, with what to change. */
export const extendMaze: ModFactory<MazeTypes> = modFactory(family);

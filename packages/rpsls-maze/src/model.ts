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
import type { MazeEvent } from './events';
import { Game } from './game';
import { kindsOf, type PhysicistClass } from './kinds';
import { metrics, type MazeMetrics } from './metrics';
import type { MazeParams } from './params';
import { policies, score } from './policies';
import { presets } from './presets';
import { paramsFor } from './schema';
import { show } from './show';
import type { MazeView } from './view';
import { describe } from './words/describe';

/** The types that a mod starts from. */
export interface MazeTypes {
  readonly params: MazeParams;
  readonly view: MazeView;
  readonly event: MazeEvent;
  readonly metrics: MazeMetrics;
  readonly rules: Game;
}

/** A key is a kind's name in the parameters, and one that the stock has replaces that kind's class. */
export interface MazeMod<Params, Event extends TypedEvent, Kinds extends MetricKinds> extends Mod<
  MazeTypes,
  Params,
  Event,
  Kinds
> {
  readonly physicists?: Readonly<Record<string, NoInfer<PhysicistClass<{ event: Event; params: Params }>>>>;
}

/** A hero crosses a maze to its centre, beating a physicist at Rock-Paper-Scissors-Lizard-Spock in every cell. */
export const maze: Model<MazeParams, MazeView, MazeEvent, MazeMetrics> = build({
  id: 'maze',
  rulesVersion: 1,
  fork: 'copy',
});

/** The maze with physicists of your own. Throws `INVALID_MODEL`, with what to change. */
export function extendMaze<Params, Event extends TypedEvent = never, Kinds extends MetricKinds = Empty>(
  mod: MazeMod<Params, Event, Kinds>,
): Modded<MazeTypes, Params, Event, Kinds> {
  checkMod(mod, ['physicists']);
  return build(mod);
}

function build<Params, Event extends TypedEvent = never, Kinds extends MetricKinds = Empty>(
  mod: MazeMod<Params, Event, Kinds>,
): Modded<MazeTypes, Params, Event, Kinds> {
  const kinds = kindsOf(mod);
  const base: ModBase<MazeTypes> = {
    family: 'maze',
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

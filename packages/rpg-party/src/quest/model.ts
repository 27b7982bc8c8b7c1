import { SimsError, type Metrics, type Model, type TypedEvent } from '@sims/core';
import { defineMod, modOf, type Family, type FamilyTypes } from '@sims/core/internal';
import type { RpgEvent } from '../events';
import { kindsOf, type RpgClasses } from '../kinds';
import type { RpgMetrics } from '../metrics';
import { family as adventures, rpg } from '../model';
import type { RpgParams } from '../params';
import type { RpgView } from '../view';
import { policies } from './policies';
import { Quest } from './quest';
import { show } from './show';
import type { QuestView } from './view';

interface QuestTypes extends FamilyTypes {
  readonly params: RpgParams;
  readonly view: QuestView;
  readonly event: RpgEvent;
  readonly metrics: RpgMetrics;
  readonly classes: RpgClasses;
}

const family: Family<QuestTypes> = {
  id: 'quest',
  classKeys: adventures.classKeys,
  partsFor(mod) {
    const kinds = kindsOf(mod);
    return {
      ...adventures.partsFor(mod),
      policies,
      show,
      start: (params, rng, events) => new Quest(params, rng, events, kinds),
    };
  },
};

/** The adventure, with a player who chooses each adventurer's action. */
export const quest: Model<RpgParams, QuestView, RpgEvent, RpgMetrics> = questOf(rpg);

/** The quest of a mod that `extendRpg` made: its classes, parameters, events and metrics. Its id is the mod's, with `-quest`. */
export function questOf<Params, Event extends TypedEvent, Results extends Metrics>(
  adventure: Model<Params, RpgView, Event, Results>,
): Model<Params, QuestView, Event, Results> {
  const mod = modOf(adventure);
  if (!mod || adventure.family !== rpg.id)
    throw new SimsError('INVALID_MODEL', 'questOf needs a model that extendRpg has made.');
  const id = mod.id === rpg.id ? family.id : `${mod.id}-quest`;
  // The mod's policies were written for a run without choices, and an undo would show the dice.
  const model = defineMod(family, { ...mod, id, policies: {}, undoable: false });
  return model as unknown as Model<Params, QuestView, Event, Results>;
}

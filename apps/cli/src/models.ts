import { matchName, quote, SimsError, suggestName } from '@sims/core';
import type { Presenter } from './run/presenter';

/** Each is imported only when it is asked for, to keep the start quick. */
const PRESENTERS: Readonly<Record<string, () => Promise<Presenter>>> = {
  halloween: async () => (await import('./halloween/presenter')).halloweenPresenter,
  maze: async () => (await import('./maze/presenter')).mazePresenter,
  rpg: async () => (await import('./rpg/presenter')).rpgPresenter,
  zombie: async () => (await import('./zombie/presenter')).zombiePresenter,
};

export const MODEL_IDS = Object.keys(PRESENTERS);

export async function findPresenter(name: string): Promise<Presenter> {
  const id = matchName(name, MODEL_IDS);
  if (!id)
    throw new SimsError('UNKNOWN_MODEL', `There is no model ${quote(name)}. ${suggestName(name, MODEL_IDS)}`);
  return PRESENTERS[id]!();
}

export function allPresenters(): Promise<Presenter[]> {
  return Promise.all(Object.values(PRESENTERS).map((load) => load()));
}

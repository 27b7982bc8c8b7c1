import type { Model } from '@sims/core';
import { hasPlayer } from '@sims/core/internal';

/** One of the presets of a game. */
export interface Level {
  readonly name: string;
  readonly meaning: string;
  readonly params: unknown;
}

/** The player's name is taken from `current`, the parameters of a run: it is no part of a level. */
export function levelsOf(model: Model, current?: unknown): Level[] {
  const { presets, params: schema, show } = model;
  const naming = schema.list(current).filter(({ name }) => name === show.naming?.param);
  const named = Object.fromEntries(naming.map(({ name, value }) => [name, value]));
  return Object.entries(hasPlayer(model) ? presets : {}).map(([name, { meaning, params }]) => ({
    name,
    meaning,
    params: schema.resolve(params, current === undefined ? undefined : named),
  }));
}

/** The name of the level that has just these parameters. */
export function levelOf(model: Model, params: unknown): string | undefined {
  const resolved = model.params.resolve(params);
  return levelsOf(model, resolved).find((level) => JSON.stringify(level.params) === JSON.stringify(resolved))
    ?.name;
}

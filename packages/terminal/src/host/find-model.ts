import { matchName, quote, SimsError, suggestName, type Model } from '@sims/core';
import { importModule, isModulePath } from '@sims/files';
import type { Command } from 'commander';
import { pathToFileURL } from 'node:url';

/** A program's own models, by id. Each is imported only when it is asked for, to keep the start quick. */
export type Shelf = Readonly<Record<string, ShelfEntry>>;

export interface ShelfEntry {
  /** What its command does, for the help and the menu. */
  readonly does: string;
  readonly load: () => Promise<Model>;
  /** A command that only this model has, such as `solve`. */
  readonly question?: (entry: ShelfEntry) => Command;
}

/** `name` is what the user typed: an id on the shelf, or the path of a module. It never comes from a save. */
export async function findModel(name: string, shelf: Shelf): Promise<Model> {
  const id = matchName(name, Object.keys(shelf));
  if (id) return shelf[id]!.load();
  if (isModulePath(name)) return importModel(name);
  const advice = suggestName(name, [...Object.keys(shelf), 'the path of a module']);
  throw new SimsError('UNKNOWN_MODEL', `There is no model ${quote(name)}. ${advice}`);
}

export async function importModel(path: string): Promise<Model> {
  const model = (await importModule({
    url: pathToFileURL(path).href,
    name: path,
    role: 'model',
  })) as Partial<Model>;
  if (model.show) return model as Model;
  throw new SimsError('INVALID_MODEL', `${path} uses an earlier @sims/core than this program. Update it.`);
}

export function hasPlayer({ policies }: Model): boolean {
  return Object.keys(policies).length > 0;
}

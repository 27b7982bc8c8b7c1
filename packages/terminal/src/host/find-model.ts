import { SimsError, type Model } from '@sims/core';
import { matchName, quote, suggestName } from '@sims/core/internal';
import { importModule, isModulePath } from '@sims/files';
import { pathToFileURL } from 'node:url';
import { idsOf, loadEntry, type Shelf } from './shelf';

/** `name` is what the user typed: an id on the shelf, or the path of a module. It never comes from a save. */
export async function findModel(name: string, shelf: Shelf): Promise<Model> {
  const entry = shelf.find(({ id }) => matchName(name, [id]));
  if (entry) return loadEntry(entry);
  if (isModulePath(name)) return importModel(name);
  const advice = suggestName(name, [...idsOf(shelf), 'the path of a module']);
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

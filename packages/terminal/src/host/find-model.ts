import { SimsError, type Model } from '@sims/core';
import { matchName, quote, suggestName } from '@sims/core/internal';
import { importModule, isModulePath } from '@sims/files';
import { pathToFileURL } from 'node:url';
import { idsOf, loadStockModel, type StockModels } from './stock-models';

/** `name` is what the user typed: an id of a stock model, or the path of a module. It never comes from a save. */
export async function findModel(name: string, stock: StockModels): Promise<Model> {
  const entry = stock.find(({ id }) => matchName(name, [id]));
  if (entry) return loadStockModel(entry);
  if (isModulePath(name)) return importModel(name);
  const advice = suggestName(name, [...idsOf(stock), 'the path of a module']);
  throw new SimsError('UNKNOWN_MODEL', `There is no model ${quote(name)}. ${advice}`);
}

export async function importModel(path: string): Promise<Model> {
  return (await importModule({
    url: pathToFileURL(path).href,
    name: path,
    role: 'model',
  })) as Model;
}

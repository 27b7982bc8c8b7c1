import type { Model } from '@sims/core';
import type { Command } from 'commander';

/** The models that come with a program. Each is imported only when it is asked for, to keep the start quick. */
export type StockModels = readonly StockModel[];

export interface StockModel {
  readonly id: string;
  /** The package that exports the model, under its id. */
  readonly from: string;
  /** What its command does, for the help and the menu. */
  readonly does: string;
  /** A command that only this model has, such as `solve`. */
  readonly question?: (entry: StockModel) => Command;
}

export function idsOf(stock: StockModels): string[] {
  return stock.map(({ id }) => id);
}

export async function loadStockModel({ id, from }: StockModel): Promise<Model> {
  return ((await import(from)) as Record<string, Model>)[id]!;
}

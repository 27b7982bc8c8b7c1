import type { Model } from '@sims/core';
import type { Board } from './board';

/** A model's own board, or else that of the model which it is a mod of. */
export function boardFor({ id, family }: Model, boards: readonly Board[]): Board | undefined {
  return boards.find((one) => one.family === id) ?? boards.find((one) => one.family === family);
}

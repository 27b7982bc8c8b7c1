import type { Model } from '@sims/core';
import type { Command } from 'commander';

/** A program's own models. Each is imported only when it is asked for, to keep the start quick. */
export type Shelf = readonly ShelfEntry[];

export interface ShelfEntry {
  readonly id: string;
  /** The package that exports the model, under its id. */
  readonly from: string;
  /** What its command does, for the help and the menu. */
  readonly does: string;
  /** A command that only this model has, such as `solve`. */
  readonly question?: (entry: ShelfEntry) => Command;
}

export function idsOf(shelf: Shelf): string[] {
  return shelf.map(({ id }) => id);
}

export async function loadEntry({ id, from }: ShelfEntry): Promise<Model> {
  return ((await import(from)) as Record<string, Model>)[id]!;
}

import type { Address } from '@sims/core';
import { compass } from '@sims/core/internal';

/** A way along the street, and the action that takes it. */
export type Direction = 'north' | 'south' | 'east' | 'west';
export const DIRECTIONS: readonly Direction[] = ['north', 'south', 'east', 'west'];

const COMPASS = compass<Direction>({
  up: 'north',
  down: 'south',
  left: 'west',
  right: 'east',
});
// Not by destructuring, which a bundler cannot drop.
export const isDirection = COMPASS.isDirection;
export const beside = COMPASS.beside;

/** Every address of a grid, row by row. */
export function addressesOf(rows: number, columns: number): Address[] {
  return Array.from({ length: rows * columns }, (_, index) => ({
    row: Math.floor(index / columns) + 1,
    column: (index % columns) + 1,
  }));
}

export function distance(from: Address, to: Address): number {
  return Math.abs(from.row - to.row) + Math.abs(from.column - to.column);
}

/** A shortest way along the street. */
export function route(from: Address, to: Address): Direction[] {
  const leg = (steps: number, back: Direction, forth: Direction): Direction[] =>
    new Array<Direction>(Math.abs(steps)).fill(steps < 0 ? back : forth);
  return [...leg(to.row - from.row, 'north', 'south'), ...leg(to.column - from.column, 'west', 'east')];
}

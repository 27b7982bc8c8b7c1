import type { Address } from '@sims/core';
import { compass } from '@sims/core/internal';

/** A way through the maze, and the action that takes it. */
export type Direction = 'up' | 'down' | 'left' | 'right';
export const DIRECTIONS: readonly Direction[] = ['up', 'down', 'left', 'right'];

const COMPASS = compass<Direction>({
  up: 'up',
  down: 'down',
  left: 'left',
  right: 'right',
});
export const isDirection = COMPASS.isDirection;
/** The address one step away, which may be outside the maze. */
export const beside: (address: Address, direction: Direction) => Address = COMPASS.beside;

/** Rows and columns 0 and `size + 1` are outside. */
export function isInside({ row, column }: Address, size: number): boolean {
  return row >= 1 && row <= size && column >= 1 && column <= size;
}

export function addressAt(index: number, size: number): Address {
  return { row: Math.floor(index / size) + 1, column: (index % size) + 1 };
}

export function stepsToCentre({ row, column }: Address, size: number): number {
  const middle = (size + 1) / 2;
  return Math.abs(row - middle) + Math.abs(column - middle);
}

/** The directions that lead to a cell of the maze. */
export function waysFrom(address: Address, size: number): Direction[] {
  return DIRECTIONS.filter((direction) => isInside(beside(address, direction), size));
}

/** The cells outside the four walls, but for those in line with the centre. */
export function startsOf(size: number): Address[] {
  const lines = Array.from({ length: size }, (_, index) => index + 1).filter((line) => 2 * line !== size + 1);
  return [0, size + 1].flatMap((outside) =>
    lines.flatMap((line) => [
      { row: outside, column: line },
      { row: line, column: outside },
    ]),
  );
}

/** `44`, or `4,4` in a maze where a number can have two digits. */
export function addressText({ row, column }: Address, size: number): string {
  return `${row}${size + 1 >= 10 ? ',' : ''}${column}`;
}

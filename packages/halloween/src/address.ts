/** Counted from 1 at the north-west. */
export interface Address {
  readonly row: number;
  readonly column: number;
}

export type Direction = 'north' | 'south' | 'east' | 'west';
export const DIRECTIONS: readonly Direction[] = ['north', 'south', 'east', 'west'];

const STEPS = { north: [-1, 0], south: [1, 0], east: [0, 1], west: [0, -1] } as const;

export function isDirection(word: string): word is Direction {
  return Object.hasOwn(STEPS, word);
}

export function beside({ row, column }: Address, direction: Direction): Address {
  const [down, across] = STEPS[direction];
  return { row: row + down, column: column + across };
}

/** A home's place in a list that goes row by row. */
export function indexOf({ row, column }: Address, columns: number): number {
  return (row - 1) * columns + column - 1;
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

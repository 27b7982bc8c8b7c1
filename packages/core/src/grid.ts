/** A cell of a grid, counted from 1 at the top left. */
export interface Address {
  readonly row: number;
  readonly column: number;
}

/** The four ways across a grid, by a game's own names for them. */
export interface Compass<Direction extends string> {
  readonly isDirection: (word: string) => word is Direction;
  /** The next cell that way, which may lie outside the grid. */
  readonly beside: (address: Address, direction: Direction) => Address;
}

export function compass<Direction extends string>(
  names: Readonly<Record<'up' | 'down' | 'left' | 'right', Direction>>,
): Compass<Direction> {
  const { up, down, left, right } = names;
  return {
    isDirection: (word): word is Direction => word === up || word === down || word === left || word === right,
    beside: ({ row, column }, way) => ({
      row: row + Number(way === down) - Number(way === up),
      column: column + Number(way === right) - Number(way === left),
    }),
  };
}

/** A cell's place in a list that goes row by row. */
export function cellIndex({ row, column }: Address, columns: number): number {
  return (row - 1) * columns + column - 1;
}

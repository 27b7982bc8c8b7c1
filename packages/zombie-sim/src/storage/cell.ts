// A cell is one 32-bit number, its row above its column, so that a position costs one read or write.

export const cellAt = (x: number, y: number): number => (y << 16) | x;
export const xOf = (cell: number): number => cell & 0xffff;
export const yOf = (cell: number): number => cell >> 16;

/** Where some steps in one direction lead. They must stay on the map. */
export const cellAfter = (cell: number, dx: number, dy: number, steps: number): number =>
  cell + Math.imul((dy << 16) + dx, steps);

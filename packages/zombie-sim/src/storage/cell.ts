// A cell is one 32-bit number, its row above its column, so that a position costs one read or write.

export const cellAt = (x: number, y: number): number => (y << 16) | x;
export const xOf = (cell: number): number => cell & 0xffff;
export const yOf = (cell: number): number => cell >> 16;

import type { Address } from '@sims/core';
import { cellIndex, invalidArgument } from '@sims/core/internal';
import { stepsToCentre } from '../address';
import type { Physicist } from './physicist';

export const CENTRE = 'X';
export const CLEARED = '.';

/** A square of cells without inner walls, with a physicist in each but the centre. */
export class Maze {
  private readonly cells: (Physicist | undefined)[];
  private cachedLetters: readonly string[] | undefined;

  /** `physicists` go row by row. */
  constructor(
    readonly size: number,
    physicists: readonly (Physicist | undefined)[],
  ) {
    if (size % 2 !== 1 || physicists.length !== size * size) {
      const given = `${size} and ${physicists.length}`;
      throw invalidArgument(`A maze needs an odd size, and that squared in cells, not ${given}.`);
    }
    this.cells = [...physicists];
  }

  /** Those who have not been beaten, row by row. */
  get physicists(): Physicist[] {
    return this.cells.filter((cell) => cell !== undefined);
  }

  isCentre(address: Address): boolean {
    return stepsToCentre(address, this.size) === 0;
  }

  physicistAt(address: Address): Physicist | undefined {
    return this.cells[cellIndex(address, this.size)];
  }

  /** The cell stays empty, and is free to cross. */
  vaporize(address: Address): void {
    this.cells[cellIndex(address, this.size)] = undefined;
    this.cachedLetters = undefined;
  }

  /** A text for each row. Views share them, so they are frozen. */
  letters(): readonly string[] {
    this.cachedLetters ??= Object.freeze(Array.from({ length: this.size }, (_, row) => this.rowText(row)));
    return this.cachedLetters;
  }

  private rowText(row: number): string {
    const { size, cells } = this;
    const centre = (cells.length - 1) / 2;
    let text = '';
    for (let index = row * size; index < (row + 1) * size; index++) {
      text += cells[index]?.letter ?? (index === centre ? CENTRE : CLEARED);
    }
    return text;
  }
}

/** A row may be written in lower case, or with spaces as the game shows it. */
export function lettersOf(row: string): string[] {
  return Array.from(row.replace(/\s/g, '').toUpperCase());
}

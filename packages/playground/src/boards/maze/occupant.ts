import type { Address } from '@sims/core';
import type { MazeView } from '@sims/rpsls-maze';

/** The letter of a cell, and what it stands for. Outside the maze there is no letter. */
export function occupantOf(
  { cells, physicists }: MazeView,
  { row, column }: Address,
): { letter?: string; name: string } {
  const letter = cells[row - 1]?.[column - 1];
  if (letter === undefined) return { name: 'outside' };
  return { letter, name: physicists[letter]?.name ?? (letter === 'X' ? 'the centre' : 'cleared') };
}

import type { Learning } from '@sims/core';
import { DIRECTIONS } from './address';
import { GESTURES } from './gestures';
import type { MazeParams } from './params';
import type { MazeView } from './view';

/** Health and percentages are given in hundreds, since learners do best with numbers near 1. */
const UNIT = 100;

export const learning: Learning<MazeParams, MazeView> = {
  actions: () => [...DIRECTIONS, ...GESTURES],

  observe({ size, cells, hero, duel, physicists }) {
    const middle = (size + 1) / 2;
    const letters = Object.keys(physicists);
    const numbers = [
      middle - hero.address.row,
      middle - hero.address.column,
      ...GESTURES.map((gesture) => (duel?.chances[gesture] ?? 0) / UNIT),
      hero.health / UNIT,
      (duel?.health ?? 0) / UNIT,
    ];
    // In a mod, the chances need not be all that there is to a kind.
    for (const cell of [duel?.letter, ...Array.from(cells.join(''))])
      for (const letter of letters) numbers.push(Number(cell === letter));
    return numbers;
  },
};

import { SimsError, type Action } from '@sims/core';
import { capitalize, listOf } from '@sims/core/internal';
import { DIRECTIONS } from '../address';
import { GESTURES } from '../gestures';
import type { MazeView } from '../view';

/**
 * A typed command as an action: `U` is `up`, and `sp` is `spock`. Nothing if it is no action.
 * In a duel one letter throws a question instead, so that a stray `R` or `L` costs nothing.
 */
export function parseAction(line: string, view: MazeView): Action | undefined {
  const word = line
    .trim()
    .toLowerCase()
    .replace(/^(go|move|throw)\s+/, '');
  const gestures = word === '' ? [] : GESTURES.filter((gesture) => gesture.startsWith(word));
  if (view.duel && word.length === 1 && gestures.length > 0) {
    const starts = listOf(
      gestures.map((gesture) => gesture.slice(0, 2)),
      'or',
    );
    throw new SimsError(
      'UNKNOWN_COMMAND',
      `Do you mean ${listOf(gestures.map(capitalize), 'or')}? Type at least ${starts}.`,
    );
  }
  return DIRECTIONS.find((direction) => direction === word || direction[0] === word) ?? gestures[0];
}

import { messageOf } from '@sims/core/internal';
import type { Odds } from '@sims/rpsls-maze';
import { Adviser, type MazeSimulation } from '@sims/rpsls-maze/internal';
import type { Solver } from '../../board';
import { lazy } from '../../lazy';

export interface MazeAnswers {
  /** Or the reason why there are none. */
  readonly odds: Odds | string;
}

export function mazeSolver(twin: MazeSimulation): Solver<MazeAnswers> {
  // It is made at the first question about odds: a summary needs none.
  const getAdviser = lazy(() => new Adviser(twin));
  return {
    odds() {
      try {
        return getAdviser().odds();
      } catch (error) {
        return messageOf(error);
      }
    },
  };
}

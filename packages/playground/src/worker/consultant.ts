import { SimsError, type Action, type Simulation } from '@sims/core';
import { quote, replay, summaryOf } from '@sims/core/internal';
import type { Board, Solver } from '../board';

/** Answers a board's questions, from a twin of the run on show. */
export class Consultant {
  private readonly solver: Solver;

  constructor(
    private readonly twin: Simulation,
    board: Board | undefined,
  ) {
    this.solver = { summary: () => summaryOf(twin), ...board?.solver?.(twin) };
  }

  /** About the position after `history`. */
  answer(history: readonly Action[], question: string): unknown {
    const { twin, solver } = this;
    if (!Object.hasOwn(solver, question))
      throw new SimsError('INVALID_ARGUMENT', `The board's solver has no answer to ${quote(question)}.`);
    const { history: taken } = twin;
    const parting = taken.findIndex((action, index) => action !== history[index]);
    const shared = parting < 0 ? taken.length : parting;
    for (let left = taken.length - shared; left > 0; left--) twin.undo();
    replay(twin, history.slice(shared));
    return solver[question]!();
  }
}

import type { Action, Simulation } from './contract';
import { SimsError } from './sims-error';
import { quote } from './text';

/** Takes some actions in turn, where listeners can hear them. If one is refused, the error names it. */
export function replay<Run extends Pick<Simulation, 'step'>>(run: Run, actions: readonly Action[]): Run {
  for (const [index, action] of actions.entries()) {
    try {
      run.step(action);
    } catch (cause) {
      if (!(cause instanceof SimsError)) throw cause;
      const message = `Action ${index + 1}, ${quote(action)}, cannot be taken. ${cause.message}`;
      throw new SimsError(cause.code, message, { cause });
    }
  }
  return run;
}

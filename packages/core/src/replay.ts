import type { Action, Simulation } from './contract';
import { SimsError } from './sims-error';
import { quote } from './text';

/** Takes some actions in turn, where listeners can hear them. If one is refused, the error names it. */
export function replay<Run extends Pick<Simulation, 'step'>>(run: Run, actions: readonly Action[]): Run {
  for (const [index, action] of actions.entries()) {
    try {
      run.step(action);
    } catch (cause) {
      throw cause instanceof SimsError ? refusedAt(`${index + 1}, ${quote(action)}`, cause) : cause;
    }
  }
  return run;
}

/** `place` is an action's number and text. */
export function refusedAt(place: string, cause: SimsError): SimsError {
  return new SimsError(cause.code, `Action ${place}, cannot be taken. ${cause.message}`, { cause });
}

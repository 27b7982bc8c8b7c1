import { messageOf, quote, SimsError, type Action } from '@sims/core';

/** Takes the actions so far, and names the one that fails. */
export function replay(actions: readonly Action[], step: (action: Action) => void): void {
  actions.forEach((action, index) => {
    try {
      step(action);
    } catch (cause) {
      const message = `Action ${index + 1}, ${quote(action)}, cannot be taken. ${messageOf(cause)}`;
      throw new SimsError('ILLEGAL_ACTION', message, { cause });
    }
  });
}

import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { isatty } from 'node:tty';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

let caught: AbortSignal | undefined;

/**
 * From the first call on, turns Ctrl-C, `kill` and a closed terminal into a request to stop, so that what was done can be kept.
 * It sets the exit status as a shell would: 130 for Ctrl-C.
 */
export function interruption(): AbortSignal {
  if (caught) return caught;
  const controller = new AbortController();
  for (const name of SIGNALS) {
    // The handler stays, because one Ctrl-C under npm arrives twice.
    process.on(name, () => {
      process.exitCode ??= 128 + constants.signals[name];
      controller.abort();
    });
  }
  // As it exits, Node restores the settings of its terminal, and aborts if that has been closed.
  const terminals = [0, 1, 2].filter(isatty);
  process.on('exit', () => terminals.filter((descriptor) => !isatty(descriptor)).forEach(closeSync));
  return (caught = controller.signal);
}

/** Lets a signal end the program at once again: for work that cannot listen, and has nothing to lose. */
export function stopCatchingSignals(): void {
  for (const name of SIGNALS) process.removeAllListeners(name);
}

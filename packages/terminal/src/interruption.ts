import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Turns Ctrl-C, `kill` and a closed terminal into a request to stop, so that what was done can be kept.
 * It sets the exit status as a shell would: 130 for Ctrl-C.
 */
export function catchInterruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of SIGNALS) {
    // The handler stays, because one Ctrl-C under npm arrives twice.
    process.on(name, () => {
      process.exitCode ??= 128 + constants.signals[name];
      controller.abort();
    });
  }
  return controller.signal;
}

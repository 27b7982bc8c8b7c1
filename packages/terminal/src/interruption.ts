import { constants } from 'node:os';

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
  return (caught = controller.signal);
}

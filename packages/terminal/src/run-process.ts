import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import { isatty } from 'node:tty';
import type { Interrupts, Io } from './io';

/** A program: it takes the words after its name, and gives its exit status. */
export type Main = (argv: readonly string[], io: Io) => Promise<number>;

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
/** A shell reports a death by signal as this plus the signal's number: 130 for Ctrl-C. */
export const SIGNAL_STATUS_BASE = 128;

/** Runs a program on the arguments, streams and signals of this process. */
export async function runProcess(main: Main): Promise<void> {
  const status = await main(process.argv.slice(2), {
    stdin: 0,
    stdout: 1,
    stderr: 2,
    interrupts: new ProcessSignals(),
  });
  // A signal has set its own.
  process.exitCode ??= status;
}

/** Ctrl-C, `kill` and a closed terminal. */
class ProcessSignals implements Interrupts {
  private controller: AbortController | undefined;

  catch(): AbortSignal {
    if (this.controller) return this.controller.signal;
    const controller = new AbortController();
    this.controller = controller;
    for (const name of SIGNALS) {
      // The handler stays, because one Ctrl-C under npm arrives twice.
      process.on(name, () => {
        process.exitCode ??= SIGNAL_STATUS_BASE + constants.signals[name];
        controller.abort();
      });
    }
    // As it exits, Node restores the settings of its terminal, and aborts if that has been closed.
    const terminals = [0, 1, 2].filter(isatty);
    process.on('exit', () => terminals.filter((descriptor) => !isatty(descriptor)).forEach(closeSync));
    return controller.signal;
  }

  release(): void {
    for (const name of SIGNALS) process.removeAllListeners(name);
  }
}

import { Output } from './output';

/** Descriptors, since threads can share those. */
export interface Streams {
  /** 0, or that of a plain file. */
  readonly stdin: number;
  readonly stdout: number;
  readonly stderr: number;
}

/** What a command reads from, writes to and is stopped by. */
export interface Io extends Streams {
  readonly interrupts: Interrupts;
}

/** Requests to stop. Until `catch` is called, they end the program at once. */
export interface Interrupts {
  /** From now on a request only aborts this signal, so that what was done can be kept. */
  catch(): AbortSignal;
  /** Undoes `catch`: for work that cannot listen, and has nothing to lose. */
  release(): void;
}

const STDOUT_BUFFER_LENGTH = 1 << 16;

// A thread runs one command at a time, so these are shared as `process.stdout` is.
export let io: Io;
export let stdout: Output;
export let stderr: Output;

/** Points the streams above at those of the command that is about to run. */
export async function connect(given: Io): Promise<void> {
  io = given;
  stdout = await Output.open('stdout', given.stdout, STDOUT_BUFFER_LENGTH);
  stderr = await Output.open('stderr', given.stderr, 0);
}

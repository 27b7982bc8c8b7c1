// Carries out a run for `supervise`, and tells it all that a save needs.
import type { Action } from '@sims/core';
import { writeAll } from '@sims/files';
import { EXIT, reportError, stdout } from '@sims/terminal';
import { createReadStream, type ReadStream } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { findPresenter } from './models';
import { conduct } from './run/conduct';
import type { Report } from './run/supervise';
import { sessionOf, type Unattended } from './run/unattended';

/** How long a policy's last writes may take. Whatever it leaves going after that is ended. */
const LINGER_MILLISECONDS = 1000;

const request = workerData as Unattended;
const tell = (report: Report): void => parentPort!.postMessage(report);

// What a policy prints is no part of the output, and must come out even if the policy never returns.
for (const stream of [process.stdout, process.stderr]) {
  stream.write = (data: string | Uint8Array): boolean => (writeAll(2, data), true);
}

// A thread's own standard input is empty.
let input: ReadStream | undefined;
Object.defineProperty(process, 'stdin', {
  get: () => (input ??= createReadStream('', { fd: 0, autoClose: false })),
});

parentPort!.once('message', () => {
  tell({ type: 'stopping' });
  process.emit('SIGINT');
});
// So a policy that awaits what never comes ends the thread.
parentPort!.unref();

function* reported(turns: Iterable<Action>): Generator<void, void> {
  stdout.flush();
  for (const action of turns) {
    if (request.options.save !== undefined) tell({ type: 'took', action });
    yield;
    stdout.flush();
  }
}

try {
  const session = await sessionOf(await findPresenter(request.start.model), request);
  const onOpened = (paths: string[]): void => tell({ type: 'opened', paths });
  await conduct({ ...session, player: reported(session.player), onOpened });
  stdout.flush();
  tell({ type: 'ended', status: EXIT.done });
} catch (error) {
  tell({ type: 'ended', status: reportError(error, request.options.debug ?? false) });
}
setTimeout(() => process.exit(), LINGER_MILLISECONDS).unref();

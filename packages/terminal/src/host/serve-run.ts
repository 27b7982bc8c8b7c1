import type { Action } from '@sims/core';
import { createReadStream, type ReadStream } from 'node:fs';
import { parentPort } from 'node:worker_threads';
import { divertPrints } from '../divert-prints';
import { EXIT } from '../exit-status';
import { connect, stdout, type Streams } from '../io';
import { reportError } from '../run-program';
import { playSession } from './play-session';
import { importModel } from './find-model';
import { loadStockModel, type StockModels } from './stock-models';
import type { Report } from './supervise';
import { sessionOf, type Unattended } from './unattended';

/** How long a policy's last writes may take. Whatever it leaves going after that is ended. */
const LINGER_MILLISECONDS = 1000;

const tell = (report: Report): void => parentPort!.postMessage(report);

/** In a thread: carries out a run for `supervise`, and tells it all that a save needs. */
export async function serveRun(request: Unattended, streams: Streams, stock: StockModels): Promise<void> {
  const { module, save, debug = false } = request.options;
  const stop = new AbortController();
  await connect({ ...streams, interrupts: { catch: () => stop.signal, release: () => undefined } });
  lendStreams(streams);
  parentPort!.once('message', () => {
    tell({ type: 'stopping' });
    stop.abort();
  });
  // So a policy that awaits what never comes ends the thread.
  parentPort!.unref();
  try {
    const model = await (module === undefined
      ? loadStockModel(stock.find(({ id }) => id === request.start.model)!)
      : importModel(module));
    const session = await sessionOf(model, request);
    const onOpened = (paths: string[]): void => tell({ type: 'opened', paths });
    await playSession({ ...session, player: reported(session.player, save !== undefined), onOpened });
    stdout.flush();
    tell({ type: 'ended', status: EXIT.done });
  } catch (error) {
    tell({ type: 'ended', status: reportError(error, debug) });
  }
  setTimeout(() => process.exit(), LINGER_MILLISECONDS).unref();
}

function lendStreams({ stdin, stderr }: Streams): void {
  divertPrints(stderr);
  // A thread's own standard input is empty.
  let input: ReadStream | undefined;
  Object.defineProperty(process, 'stdin', {
    get() {
      input ??= createReadStream('', { fd: stdin, autoClose: false });
      return input;
    },
  });
}

function* reported(turns: Iterable<Action>, isSaved: boolean): Generator<void, void> {
  stdout.flush();
  for (const action of turns) {
    if (isSaved) tell({ type: 'took', action });
    yield;
    stdout.flush();
  }
}

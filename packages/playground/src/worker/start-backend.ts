import type { Remote } from 'comlink';
import type { Page } from '../page';
import type { Backend, ModelKey } from './backend';
import { connect } from './connect';

/** In the worker, or on the page's thread if there is none. */
export async function startBackend(page: Page, signal: AbortSignal): Promise<Backend | Remote<Backend>> {
  const { model, board, startWorker } = page;
  if (startWorker) {
    const remote = await connect(startWorker, signal);
    if (!board?.stage) return remote;
    // A board can do without a worker, so one that was not given its model or its solver is passed over.
    if (await remote.supports(keyOf(page), { needsSolver: board.solver !== undefined })) return remote;
  }
  const local = await import('./backend');
  return new local.Backend([model], board ? [board] : []);
}

export function keyOf({ model }: Page): ModelKey {
  return { id: model.id, rulesVersion: model.rulesVersion };
}

import type { Remote } from 'comlink';
import type { Page } from '../page';
import { keyOf, startBackend } from '../worker/start-backend';
import type { SweepBackend } from './sweep-backend';

export type Sweeps = SweepBackend | Remote<SweepBackend>;

/** In a new worker, which lasts until `signal`, or on the page's thread if it has none. */
export async function openSweeps(page: Page, signal: AbortSignal): Promise<Sweeps> {
  const backend = await startBackend(page, signal);
  return backend.openSweeps(keyOf(page));
}

import { wrap, type Remote } from 'comlink';
import type { Backend } from './backend';

/** The page's end of a worker, which is ended by `signal`. */
export async function connect(start: () => Worker, signal: AbortSignal): Promise<Remote<Backend>> {
  signal.throwIfAborted();
  const worker = start();
  signal.addEventListener('abort', () => worker.terminate());
  // A worker misses what is sent to it while its modules load, so it speaks first.
  await new Promise((resolve, reject) => {
    worker.addEventListener('message', resolve, { once: true });
    worker.addEventListener('error', () => reject(new Error('Its worker did not start. Reload the page.')));
  });
  return wrap<Backend>(worker);
}

import type { Entry } from '@sims/experiment/portable';
import type { Page } from '../page';
import { openSweeps, type Sweeps } from './open-sweeps';
import type { Question } from './question';

const MOST_WORKERS = 4;
export const SLOW_RUN_SECONDS = 5;

/** How far a question's runs have come. */
export interface Progress {
  /** Those of the replicates that every point has had, so that they are always the runs of some sweep. */
  readonly entries: readonly Entry[];
  readonly replicates: number;
  /** Of all the runs, in any order. */
  readonly done: number;
  readonly total: number;
  /** Whether a run has been under way for `SLOW_RUN_SECONDS`. Nothing tells a heavy one from one that never ends. */
  readonly isSlow: boolean;
}

/** Shares a question's runs among workers of their own, which last until `signal`. After that it may never settle. */
export async function runQuestion(
  page: Page,
  question: Question,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<void> {
  // One core is left for the page and its charts.
  const cores = page.startWorker ? navigator.hardwareConcurrency - 1 : 1;
  const workers = Math.max(1, Math.min(cores, MOST_WORKERS));
  const entries: Entry[] = [];
  const slow = new Set<Sweeps>();
  let points = 0;
  let done = 0;
  let doneInOrder = 0;

  const tell = (): void => {
    if (signal.aborted) return;
    while (entries[doneInOrder]) doneInOrder++;
    const replicates = Math.floor(doneInOrder / points);
    const total = points * question.replicates;
    onProgress({
      entries: entries.slice(0, replicates * points),
      replicates,
      done,
      total,
      isSlow: slow.size > 0,
    });
  };

  const runBatch = async (sweeps: Sweeps, places: number[]): Promise<void> => {
    const timer = setTimeout(() => {
      slow.add(sweeps);
      tell();
    }, SLOW_RUN_SECONDS * 1000);
    const batch = await sweeps.run(question, places).finally(() => clearTimeout(timer));
    for (const entry of batch) entries[places.shift()!] = entry;
    done += batch.length;
    slow.delete(sweeps);
  };

  const work = async (worker: number): Promise<void> => {
    const sweeps = await openSweeps(page, signal);
    points = await sweeps.countPoints(question);
    const places = [...Array(points * question.replicates).keys()].filter(
      (place) => place % workers === worker,
    );
    tell();
    while (places.length > 0 && !signal.aborted) {
      await runBatch(sweeps, places);
      tell();
    }
  };

  await Promise.all(Array.from({ length: workers }, (_, worker) => work(worker)));
}

import type { Model, Policy } from '@sims/core';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { withEachPolicy, type BatchResult } from '../run/batch';
import type { ModelFunction } from '../run/model-info';
import { runBatch } from '../run/run-batch';
import { loaded } from './load';
import { AFTER_RUN, OUTSIDE_RUNS, type AfterRun, type Task } from './protocol';
import type { WorkerStatus } from './status';

/** How long a batch waits for what its runs have left going, so that an error there counts against them. */
const LINGER_MILLISECONDS = 250;
const POLL_MILLISECONDS = 5;
/** A model whose batches have outlasted the wait this often always leaves something, and waiting would only slow it. */
const MOST_VAIN_WAITS = 3;
let vainWaits = 0;

// It tells a model that never repeats from one that has changed. It is in place before any model is loaded.
let randomCalls = 0;
const { random } = Math;
Math.random = () => {
  randomCalls++;
  return random();
};

export async function runTask(task: Task, status: WorkerStatus): Promise<BatchResult> {
  const openBefore = process.getActiveResourcesInfo().length;
  const callsBefore = randomCalls;
  const slices = task.slices.map((slice) =>
    withEachPolicy(slice, (policy) => ('url' in policy ? (loaded(policy) as Policy<unknown>) : policy)),
  );
  const afterRun = task.afterRun && (loaded(task.afterRun) as AfterRun);
  const result = await runBatch(loaded(task.model) as Model | ModelFunction, slices, task, {
    beforeSlice: () => status.begin(OUTSIDE_RUNS),
    beforeRun: (index) => status.begin(index),
    afterRun(run, { point, params }, replicate) {
      if (!afterRun) return;
      status.begin(AFTER_RUN);
      afterRun(run, { point, params, replicate, data: task.afterRun.data });
    },
  });
  status.begin(OUTSIDE_RUNS);
  await waitForLateErrors(openBefore);
  return { ...result, usedMathRandom: randomCalls > callsBefore };
}

/** Until no more timers and sockets are open than `openBefore`. */
async function waitForLateErrors(openBefore: number): Promise<void> {
  const deadline = performance.now() + LINGER_MILLISECONDS;
  await setImmediate();
  while (vainWaits < MOST_VAIN_WAITS && process.getActiveResourcesInfo().length > openBefore) {
    if (performance.now() > deadline) {
      vainWaits++;
      return;
    }
    await setTimeout(POLL_MILLISECONDS);
    await setImmediate();
  }
}

import { messageOf } from '@sims/core';
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { BatchResult, Outcome } from '../engine/batch';
import { runSeed } from '../plan/run-seed';
import { AFTER_RUN, OUTSIDE_RUNS, type AfterRun, type Task } from '../threads/protocol';
import { deriveOf, type Derive } from './derive';
import { loaded } from './load';
import { playOf, type Played } from './play';

/** How long a batch waits for what its runs have left going, so that an error there counts against them. */
const LINGER_MILLISECONDS = 250;
/** A model whose batches have outlasted the wait this often always leaves something, and waiting would only slow it. */
const MOST_VAIN_WAITS = 3;
let vainWaits = 0;

/** `moveTo` is told each place before it is entered. */
export async function runTask(task: Task, moveTo: (place: number) => void): Promise<BatchResult> {
  const derive = await deriveOf(task.probes);
  const open = process.getActiveResourcesInfo().length;
  const start = performance.now();
  const outcomes = await runAll(task, derive, moveTo, start + task.milliseconds);
  const milliseconds = performance.now() - start;

  moveTo(OUTSIDE_RUNS);
  await setImmediate();
  while (vainWaits < MOST_VAIN_WAITS && process.getActiveResourcesInfo().length > open) {
    if (performance.now() > start + milliseconds + LINGER_MILLISECONDS) {
      vainWaits++;
      break;
    }
    await setTimeout(5);
    await setImmediate();
  }
  return { outcomes, milliseconds };
}

async function runAll(
  task: Task,
  derive: Derive,
  moveTo: (place: number) => void,
  deadline: number,
): Promise<Outcome[]> {
  const afterRun = task.afterRun && (loaded(task.afterRun) as AfterRun);
  const outcomes: Outcome[] = [];
  for (const slice of task.slices) {
    moveTo(OUTSIDE_RUNS);
    const play = playOf(task, slice, derive);
    for (const replicate of slice.replicates) {
      let played: Played;
      moveTo(outcomes.length);
      try {
        const pending = play(runSeed(slice.key, replicate));
        played = pending instanceof Promise ? await pending : pending;
      } catch (error) {
        played = { outcome: messageOf(error) || 'It threw an error without a message.' };
      }
      if (afterRun && played.run) {
        moveTo(AFTER_RUN);
        afterRun(played.run, {
          point: slice.point!,
          params: slice.params,
          replicate,
          data: task.afterRun.data,
        });
      }
      outcomes.push(played.outcome);
      if (performance.now() > deadline) return outcomes;
    }
  }
  return outcomes;
}

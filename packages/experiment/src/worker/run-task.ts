import { messageOf } from '@sims/core/internal';
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Outcome, Printed, SentResult } from '../engine/batch';
import { runSeed } from '../plan/run-seed';
import { csvRows } from '../results/csv';
import { AFTER_RUN, OUTSIDE_RUNS, type AfterRun, type Task } from '../threads/protocol';
import { resultOf } from '../results/row';
import { deriveOf, type Derive } from './derive';
import { loaded } from './load';
import { playOf, type Played } from './play';

/** How long a batch waits for what its runs have left going, so that an error there counts against them. */
const LINGER_MILLISECONDS = 250;
/** A model whose batches have outlasted the wait this often always leaves something, and waiting would only slow it. */
const MOST_VAIN_WAITS = 3;
let vainWaits = 0;

/** `moveTo` is told each place before it is entered. */
export async function runTask(task: Task, moveTo: (place: number) => void): Promise<SentResult> {
  const derive = await deriveOf(task.probes);
  const open = process.getActiveResourcesInfo().length;
  const start = performance.now();
  const outcomes = await runAll(task, derive, moveTo, start + task.milliseconds);
  moveTo(OUTSIDE_RUNS);
  const printed = task.slices[0]!.rowStart === undefined ? undefined : print(task, outcomes);
  const milliseconds = performance.now() - start;

  await setImmediate();
  while (vainWaits < MOST_VAIN_WAITS && process.getActiveResourcesInfo().length > open) {
    if (performance.now() > start + milliseconds + LINGER_MILLISECONDS) {
      vainWaits++;
      break;
    }
    await setTimeout(5);
    await setImmediate();
  }
  return printed ? { printed, milliseconds } : { outcomes, milliseconds };
}

/** Only a model that declares its metrics is asked to, and then with no series or counts. */
function print({ slices, metrics, probes }: Task, outcomes: readonly Outcome[]): Printed[] {
  const columns = metrics!.length + (probes?.derived.length ?? 0);
  let used = 0;
  return slices.flatMap(({ key, replicates, rowStart }) => {
    const own = outcomes.slice(used, (used += replicates.length));
    const results = own.map((outcome, index) => resultOf(replicates[index]!, outcome));
    return own.length > 0
      ? { json: JSON.stringify(own), rows: csvRows(results, rowStart!, key, columns) }
      : [];
  });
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

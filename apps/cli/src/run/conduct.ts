import { printable, SimsError, type Simulation } from '@sims/core';
import { catchInterruption, shellCommand, stderr, stdout } from '@sims/terminal';
import { setImmediate, setTimeout } from 'node:timers/promises';
import type { Presenter } from './presenter';
import { openFiles, runFiles } from './run-files';
import type { RunOptions } from './run-options';
import type { Watcher } from './watcher';

/** A signal is heard only between tasks, so a run breaks off this often, in milliseconds. */
const LONGEST_STRETCH = 50;

export interface Performance {
  readonly presenter: Presenter;
  readonly run: Simulation;
  /** Takes a step each time that it is asked. */
  readonly turns: Iterable<unknown>;
  readonly options: RunOptions;
  /** The save that is being replayed. */
  readonly replayed?: string;
}

/** Carries out a run with its screen and its files, and closes it however it ends. */
export async function conduct({ presenter, run, turns, options, replayed }: Performance): Promise<void> {
  const streamsEvents = options.events === '-';
  if (streamsEvents && options.json) {
    throw new SimsError(
      'INVALID_ARGUMENT',
      '--json and --events - cannot share standard output. Give --events a file.',
    );
  }
  const interruption = catchInterruption();
  const files = await openFiles([...runFiles(run, options), ...(presenter.files?.(run, options) ?? [])], {
    'the config': options.config,
    'the save being replayed': replayed,
  });
  const narrates = !streamsEvents && !options.json && !options.quiet;
  const watchers = narrates ? [...files, presenter.screen(run)] : files;
  const delay = options.delay ?? (stdout.isTerminal ? presenter.delay : 0);
  if (streamsEvents) run.onAny((event) => stdout.line(JSON.stringify(event)));

  const failures: unknown[] = [];
  try {
    const steps = turns[Symbol.iterator]();
    const wanted = (): boolean => !interruption.aborted && (!stdout.closed || files.length > 0);
    let stretchStart = performance.now();
    do {
      for (const watcher of watchers) watcher.update?.();
      const pause = (narrates || streamsEvents) && !run.done && !stdout.closed ? delay : 0;
      if (pause === 0 && performance.now() - stretchStart < LONGEST_STRETCH) continue;
      stdout.flush();
      await (pause > 0
        ? setTimeout(pause, undefined, { signal: interruption }).catch(() => undefined)
        : setImmediate());
      stretchStart = performance.now();
    } while (wanted() && !steps.next().done);
  } catch (error) {
    failures.push(error);
  }
  failures.push(...finishAll(watchers));
  if (failures.length > 0) throw failures[0];

  if (options.json) stdout.json(resultOf(presenter, run));
  else if (!streamsEvents) stdout.lines([...presenter.summary(run), '', closingLine(run)]);
  else if (!stdout.closed) stderr.line(closingLine(run));
}

/** One watcher's failure does not cost the others their files. */
function finishAll(watchers: readonly Watcher[]): unknown[] {
  return watchers.flatMap((watcher) => {
    try {
      watcher.finish?.();
      return [];
    } catch (error) {
      watcher.discard?.();
      return [error];
    }
  });
}

function resultOf({ model }: Presenter, run: Simulation): object {
  const { seed, params, done } = run;
  return { model: model.id, rulesVersion: model.rulesVersion, seed, params, done, metrics: run.metrics() };
}

function closingLine(run: Simulation): string {
  return `${run.done ? '' : 'Stopped before the end. '}Repeat it with ${printable(shellCommand(['--seed', run.seed]))}`;
}

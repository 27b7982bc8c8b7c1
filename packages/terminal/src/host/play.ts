import type { Model } from '@sims/core';
import { hasPlayer, isPlayed } from '@sims/core/internal';
import { LineReader } from '../read-lines';
import { stderr, stdout } from '../io';
import { askName } from './ask-name';
import { playSession } from './play-session';
import { narrates, type RunOptions } from './run-options';
import { newStart, openRun } from './start';
import { runUnattended } from './unattended';
import { inputsOf } from './used-files';

/** Plays a run by what is typed, or by a policy, or lets it run. `values` are the positional arguments. */
export async function play(model: Model, options: RunOptions, values: readonly string[]): Promise<void> {
  const [inputs, isNew] = [await inputsOf(options), options.load === undefined];
  const start = isNew
    ? await newStart(model, options, values)
    : (await openRun(model, options, values)).save();
  const isGame = (): boolean =>
    hasPlayer(model) || (options.module !== undefined && isPlayed(model.load(start)));
  if (options.policy !== undefined || !isGame()) return runUnattended(model, { start, options, inputs });
  const opened = model.load(start);
  const input = new LineReader(narrates(options) ? stdout : stderr);
  try {
    const run = isNew && options.name === undefined ? await askName(opened, input) : opened;
    await playSession({ run, player: input, options, inputs });
  } finally {
    input.close();
  }
}

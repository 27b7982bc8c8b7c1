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

/** Plays a run by what is typed, or by a policy, or lets it run. */
export async function play(model: Model, options: RunOptions): Promise<void> {
  const inputs = inputsOf(options);
  const isNew = options.load === undefined;
  const start = isNew ? await newStart(model, options) : (await openRun(model, options)).save();
  const isGame = (): boolean =>
    hasPlayer(model) || (options.module !== undefined && isPlayed(model.load(start)));
  if (options.policy !== undefined || !isGame()) return runUnattended(model, { start, options, inputs });
  const opened = model.load(start);
  const input = new LineReader(narrates(options) ? stdout : stderr);
  try {
    const answer = isNew && options.name === undefined ? await askName(opened, input) : undefined;
    const { run = opened, name = options.name } = answer ?? {};
    await playSession({ run, player: input, options: { ...options, name }, inputs });
  } finally {
    input.close();
  }
}

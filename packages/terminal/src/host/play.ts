import type { Model } from '@sims/core';
import { hasPlayer, isPlayed, seenBy } from '@sims/core/internal';
import { LineReader } from '../read-lines';
import { stderr, stdout } from '../io';
import { askName } from './ask-name';
import { playSession } from './play-session';
import { loadBots, peopleOf } from './policies';
import { narrates, type RunOptions } from './run-options';
import { newStart, openRun } from './start';
import { runUnattended } from './unattended';
import { inputsOf } from './used-files';

/** Plays a run by what is typed, by policies or by both, or lets it run. */
export async function play(model: Model, options: RunOptions): Promise<void> {
  const inputs = inputsOf(options);
  const isNew = options.load === undefined;
  const start = isNew ? await newStart(model, options) : (await openRun(model, options)).save();
  const isGame = (): boolean =>
    hasPlayer(model) || (options.module !== undefined && isPlayed(model.load(start)));
  const people = peopleOf(model, options.policy);
  const isTyped = people.length > 0 || (options.policy === undefined && isGame());
  if (!isTyped) return runUnattended(model, { start, options, inputs });

  const bots = options.policy && (await loadBots(model, options.policy));
  const opened = model.load(start);
  const input = new LineReader(narrates(options) ? stdout : stderr);
  try {
    const answer = isNew && options.name === undefined ? await askName(opened, input) : undefined;
    const { run = opened, name = options.name } = answer ?? {};
    await playSession({
      // So neither the screen nor a picture shows what only the policies know.
      run: people.length === 1 ? seenBy(run, people[0]!) : run,
      player: { input, people, bots: bots && (() => bots(run, options)) },
      options: { ...options, name },
      inputs,
    });
  } finally {
    input.close();
  }
}

import type { Action, Model, Save, Simulation } from '@sims/core';
import { playSession, type Session } from './play-session';
import { loadBots, policyFiles } from './policies';
import type { RunOptions } from './run-options';
import type { Inputs } from './used-files';

/** A run in which nobody types. It is plain data, so that a thread can carry it out. */
export interface Unattended {
  readonly start: Save;
  /** A replay shows the save's actions again. Otherwise the policy goes on from it, or nobody. */
  readonly options: RunOptions;
  readonly inputs: Inputs;
}

export async function runUnattended(model: Model, request: Unattended): Promise<void> {
  // Signals are heard only between steps, so a run whose step may not end gets a thread that can be stopped.
  const { module, policy } = request.options;
  if (
    module !== undefined ||
    policyFiles(policy).length > 0 ||
    model.show.isHeavy?.(model.params.resolve(request.start.params))
  )
    await (await import('./supervise')).supervise(model, request);
  else await playSession(await sessionOf(model, request));
}

export async function sessionOf(
  model: Model,
  { start, options, inputs }: Unattended,
): Promise<Session & { readonly player: Generator<Action, void> }> {
  const { seed, params, diceChanges } = start;
  const isReplay = options.replayed !== undefined;
  const run = isReplay ? model.create({ seed, params, diceChanges }) : model.load(start);
  const player = isReplay ? replayed(run, start) : await playerOf(run, options);
  return { run, player, options, inputs };
}

function* replayed(run: Simulation, { actions, moves = [] }: Save): Generator<Action, void> {
  for (const action of actions) {
    run.step(action);
    yield action;
  }
  for (const move of moves) run.markMove(move);
}

async function playerOf(run: Simulation, options: RunOptions): Promise<Generator<Action, void>> {
  if (options.policy === undefined) return run.follow(undefined, options);
  const bots = await loadBots(run.model, options.policy);
  return bots(run, options);
}

import { SimsError, type Action, type Model, type Policy, type Save, type Simulation } from '@sims/core';
import { messageOf } from '@sims/core/internal';
import { importModule, isModulePath } from '@sims/files';
import { pathToFileURL } from 'node:url';
import { playSession, type Session } from './play-session';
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
  const { module, policy = '' } = request.options;
  if (
    module !== undefined ||
    isModulePath(policy) ||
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
  yield* run.follow(() => actions, { maxSteps: Infinity });
  for (const move of moves) run.markMove(move);
}

async function playerOf(run: Simulation, options: RunOptions): Promise<Generator<Action, void>> {
  const { policy: name } = options;
  if (name === undefined) return run.follow(undefined, options);
  const policy = isModulePath(name)
    ? ((await importModule({ url: pathToFileURL(name).href, name, role: 'policy' })) as Policy<unknown>)
    : name;
  // An unknown name is refused before anything is printed.
  if (typeof policy === 'string') run.play(policy, { maxSteps: 0 });
  return blaming(name, run.follow(policy, options));
}

function* blaming(policy: string, turns: Iterable<Action>): Generator<Action, void> {
  try {
    yield* turns;
  } catch (cause) {
    if (cause instanceof SimsError && cause.code === 'WRITE_FAILED') throw cause;
    throw new Error(`The policy ${policy} failed: ${messageOf(cause)}`, { cause });
  }
}

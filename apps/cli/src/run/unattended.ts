import { messageOf, SimsError, type Action, type Model, type Save, type Simulation } from '@sims/core';
import { freshSeed, isModulePath, readParams } from '@sims/terminal';
import { choosePolicy } from './choose-policy';
import { conduct, type Session } from './conduct';
import type { Presenter } from './presenter';
import type { RunOptions } from './run-options';
import type { Inputs } from './used-files';

/** A run in which nobody types. It is plain data, so that a thread can carry it out. */
export interface Unattended {
  readonly start: Save;
  /** Shows the save's actions again. Otherwise the policy of the options goes on from it, or nobody. */
  readonly isReplay?: boolean;
  readonly options: RunOptions;
  readonly inputs?: Inputs;
}

/** The start of a new run. `positionals` are the arguments, in order, by the parameters that they set. */
export async function newStart(
  { id, rulesVersion, params: schema }: Model,
  options: RunOptions,
  positionals?: Readonly<Record<string, string | undefined>>,
): Promise<Save> {
  const params = (await readParams(schema, options, positionals)) as Save['params'];
  return {
    formatVersion: 1,
    model: id,
    rulesVersion,
    seed: options.seed ?? freshSeed(),
    params,
    actions: [],
  };
}

export async function runUnattended(presenter: Presenter, request: Unattended): Promise<void> {
  // Signals are heard only between steps, so a run whose step may not end gets a thread that can be stopped.
  if (isModulePath(request.options.policy ?? '') || presenter.isHeavy?.(request.start.params))
    await (await import('./supervise')).supervise(request);
  else await conduct(await sessionOf(presenter, request));
}

export async function sessionOf(
  presenter: Presenter,
  { start, isReplay, options, inputs }: Unattended,
): Promise<Session & { readonly player: Generator<Action, void> }> {
  const { seed, params, diceChanges, actions } = start;
  const run = isReplay ? presenter.model.create({ seed, params, diceChanges }) : presenter.model.load(start);
  const player = isReplay ? run.follow(() => actions, { maxSteps: Infinity }) : await playerOf(run, options);
  return { presenter, run, player, options, inputs };
}

async function playerOf(run: Simulation, options: RunOptions): Promise<Generator<Action, void>> {
  if (options.policy === undefined) return run.follow();
  const policy = await choosePolicy(options.policy);
  // An unknown name is refused before anything is printed.
  if (typeof policy === 'string') run.play(policy, { maxSteps: 0 });
  return blaming(options.policy, run.follow(policy, options));
}

function* blaming(policy: string, turns: Iterable<Action>): Generator<Action, void> {
  try {
    yield* turns;
  } catch (cause) {
    if (cause instanceof SimsError && cause.code === 'WRITE_FAILED') throw cause;
    throw new Error(`The policy ${policy} failed: ${messageOf(cause)}`, { cause });
  }
}

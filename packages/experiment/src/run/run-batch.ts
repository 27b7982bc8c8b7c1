import type { Model, Policy, Simulation } from '@sims/core';
import { messageOf, type Lineup } from '@sims/core/internal';
import { mapPolicies } from '../plan/policies';
import { runSeed } from '../plan/seeds';
import type { BatchResult, BatchSettings, Slice } from './batch';
import { compileDerived } from './derive';
import type { ModelFunction } from './model-info';
import type { Outcome } from './outcome';
import { playOf, type Played } from './play';

/** A policy of the model's own, by its name, or a user's. */
export type LoadedPolicy = { readonly name: string } | Policy<unknown>;

/** Hears how a batch goes. */
export interface BatchListener {
  beforeSlice(): void;
  /** `index` counts the batch's runs. */
  beforeRun(index: number): void;
  afterRun(run: Simulation, slice: Slice<LoadedPolicy>, replicate: number): void;
}

/** Does a batch's runs in order, until they are done or its time is up. A run that throws gives its message. */
export async function runBatch(
  model: Model | ModelFunction,
  slices: readonly Slice<LoadedPolicy>[],
  settings: BatchSettings,
  listener?: BatchListener,
): Promise<BatchResult> {
  const derived = await compileDerived(settings.probes);
  const start = performance.now();
  const outcomes: Outcome[] = [];
  const unread = new Set(settings.unread);
  const result = (): BatchResult => ({
    outcomes,
    milliseconds: performance.now() - start,
    unread: [...unread],
  });

  for (const slice of slices) {
    listener?.beforeSlice();
    const policy = lineupOf(slice, model as Model);
    const play = playOf(model, { params: slice.params, policy, settings, derived, unread });
    for (const replicate of slice.replicates) {
      listener?.beforeRun(outcomes.length);
      let played: Played;
      try {
        const pending = play(runSeed(slice.key, replicate), replicate === 1);
        played = pending instanceof Promise ? await pending : pending;
      } catch (error) {
        played = { outcome: messageOf(error) || 'It threw an error without a message.' };
      }
      if (played.run) listener?.afterRun(played.run, slice, replicate);
      outcomes.push(played.outcome);
      if (performance.now() - start > settings.milliseconds) return result();
    }
  }
  return result();
}

function lineupOf(slice: Slice<LoadedPolicy>, model: Model): Lineup<unknown> | undefined {
  const { policy, playerPolicies } = mapPolicies(slice, (loaded) => policyOf(loaded, model));
  if (!playerPolicies) return policy;
  return { ...Object.fromEntries(model.players.map((player) => [player, policy])), ...playerPolicies };
}

function policyOf(policy: LoadedPolicy, { policies }: Model): Policy<unknown> {
  if (typeof policy === 'function') return policy as Policy<unknown>;
  return (game, rng) => policies[policy.name]!.play(game, rng);
}

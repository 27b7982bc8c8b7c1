import { quote, Rng, type Metrics, type Model, type Policy, type Simulation } from '@sims/core';
import type { Outcome } from '../engine/batch';
import { isTable, withTablesUnfolded } from '../plan/plain-params';
import type { PolicyRef, Task } from '../threads/protocol';
import { loaded } from './load';

/** The least that a sweep can run: no schema, and whatever metrics it returns. */
type PlainModel = (params: Readonly<Record<string, unknown>>, rng: Rng) => unknown;

export interface Played {
  readonly outcome: Outcome;
  readonly run?: Simulation;
}

/** `null` leaves the cell empty. */
type CellOf = (name: string, value: unknown) => Metrics[string];
type Play = (seed: string) => Played | Promise<Played>;

/** How to make one run of a slice. */
export function playOf(task: Task, { params, policy }: Task['slices'][number]): Play {
  const model = loaded(task.model) as Model | PlainModel;
  const cellOf: CellOf = (name, value) => (task.revision && value === null ? '' : checked(name, value));
  if (typeof model === 'function')
    return plainPlay(model, task.revision ? withTablesUnfolded(params) : params, cellOf);
  const options = { params: model.params.resolve(params), policy: policy && policyOf(policy, model) };
  const names = task.metrics ?? Object.keys(model.metrics);
  return (seed) => {
    const run = model
      .create({ seed, params: options.params })
      .play(options.policy, { maxSteps: task.maxSteps });
    const metrics = run.metrics();
    return { run, outcome: names.map((name) => cellOf(name, metrics[name])) };
  };
}

function plainPlay(model: PlainModel, params: Readonly<Record<string, unknown>>, cellOf: CellOf): Play {
  return async (seed) => {
    // A copy, so that a function which changes its parameters cannot reach the next run.
    const metrics = await model(structuredClone(params), new Rng(seed));
    if (!isTable(metrics)) throw new Error(`It returned ${quote(metrics)}, not a table of metrics.`);
    const cells = Object.entries(metrics).map(([name, value]) => [name, cellOf(name, value ?? null)]);
    return { outcome: Object.fromEntries(cells) as Metrics };
  };
}

function policyOf(ref: PolicyRef, { policies }: Model): Policy<unknown> {
  if ('url' in ref) return loaded(ref) as Policy<unknown>;
  const latest = policies[ref.name]!;
  const policy = [latest, ...(latest.earlier ?? [])].find(({ version }) => version === ref.version)!;
  return (game, rng) => policy.play(game, rng);
}

function checked(name: string, value: unknown): Metrics[string] {
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  throw new Error(`Its metric ${name} is ${quote(value)}, not a finite number, a boolean or text.`);
}

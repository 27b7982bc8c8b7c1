import { Rng, type Metrics, type Model, type Policy, type Simulation } from '@sims/core';
import { quote } from '@sims/core/internal';
import { DEFAULT_MAX_STEPS, type Cells, type Outcome } from '../engine/batch';
import { isTable } from '../plan/plain-params';
import type { PolicyRef, Task } from '../threads/protocol';
import type { Derive } from './derive';
import { isGenerator, loaded } from './load';
import { Recorder } from './recorder';

type Table = Readonly<Record<string, unknown>>;
type Slice = Task['slices'][number];

/** The least that a sweep can run: no schema, and whatever metrics it returns or yields. */
type PlainModel = (params: Table, rng: Rng) => unknown;

export interface Played {
  readonly outcome: Outcome;
  readonly run?: Simulation;
}

type Play = (seed: string) => Played | Promise<Played>;

/** How to make one run of a slice. */
export function playOf(task: Task, slice: Slice, derive: Derive): Play {
  const model = loaded(task.model) as Model | PlainModel;
  return typeof model === 'function'
    ? plainPlay(model, task, slice, derive)
    : modelPlay(model, task, slice, derive);
}

function modelPlay(model: Model, task: Task, slice: Slice, derive: Derive): Play {
  const params = model.params.resolve(slice.params);
  const policy = slice.policy && policyOf(slice.policy, model);
  const derived = task.probes?.derived.map(([name]) => name) ?? [];
  const names = [...task.metrics!, ...derived];
  const limit = { maxSteps: task.maxSteps };
  return (seed) => {
    const run = model.create({ seed, params });
    const metricsNow = (): Table => derive(run.metrics(), params);
    const recorder = recorderOf(task, metricsNow);
    if (recorder) {
      recorder.listenTo(run);
      const turns = run.follow(policy, limit);
      do recorder.noteStep();
      while (!turns.next().done);
    } else run.play(policy, limit);
    const metrics = metricsNow();
    return {
      run,
      outcome: outcomeOf(
        names.map((name) => cellOf(name, metrics[name])),
        recorder,
      ),
    };
  };
}

function plainPlay(model: PlainModel, task: Task, slice: Slice, derive: Derive): Play {
  const { params } = slice;
  const { maxSteps = DEFAULT_MAX_STEPS } = task;
  const yields = isGenerator(model);
  return async (seed) => {
    let metrics: Table | undefined;
    let steps = 0;
    const recorder = recorderOf(task, () => derive(metrics!, params));
    /** Whether to go on. The table is copied, since a generator may yield one that it then changes. */
    const take = (given: unknown): boolean => {
      if (!isTable(given))
        throw new Error(`It ${yields ? 'yielded' : 'returned'} ${quote(given)}, not a table of metrics.`);
      metrics = { ...given };
      recorder?.noteStep();
      return steps++ < maxSteps;
    };
    // A copy, so that a function which changes its parameters cannot reach the next run.
    const result = model(structuredClone(params), new Rng(seed));
    if (!yields) take(await result);
    else if (Symbol.iterator in (result as object)) {
      for (const given of result as Iterable<unknown>) if (!take(given)) break;
    } else for await (const given of result as AsyncIterable<unknown>) if (!take(given)) break;
    if (!metrics) throw new Error('It yielded no metrics.');
    const cells = Object.entries(derive(metrics, params)).map(([name, value]) => [
      name,
      cellOf(name, value ?? null),
    ]);
    return { outcome: outcomeOf(Object.fromEntries(cells) as Metrics, recorder) };
  };
}

function recorderOf({ probes, isTrial }: Task, metrics: () => Table): Recorder | undefined {
  return probes && (isTrial || probes.series.length + probes.counts.length > 0)
    ? new Recorder(probes, metrics)
    : undefined;
}

function outcomeOf(cells: Cells, recorder: Recorder | undefined): Outcome {
  return recorder ? { cells, ...recorder.trace() } : cells;
}

function policyOf(ref: PolicyRef, { policies }: Model): Policy<unknown> {
  if ('url' in ref) return loaded(ref) as Policy<unknown>;
  const policy = policies[ref.name]!;
  return (game, rng) => policy.play(game, rng);
}

/** `null` leaves the cell empty. */
function cellOf(name: string, value: unknown): Metrics[string] {
  if (value === null) return '';
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  throw new Error(`Its metric ${name} is ${quote(value)}, not a finite number, a boolean or text.`);
}

import { messageOf, quote, Rng, type Metrics, type Model, type Policy, type Simulation } from '@sims/core';
import { builtInPolicy, importModel, importRef, type PlainModel } from '../plan/module-ref';
import { runSeed } from '../plan/run-seed';
import type { BatchResult, Outcome } from './batch';
import { BETWEEN_RUNS, type AfterRun, type ThreadTask } from './thread-task';

type Play = (
  seed: string,
) => { outcome: Outcome; run?: Simulation } | Promise<{ outcome: Outcome; run?: Simulation }>;

export default async function runTask(task: ThreadTask): Promise<BatchResult> {
  const model = await importModel(task.model);
  const afterRun = task.afterRun && ((await importRef(task.afterRun)) as AfterRun);
  const outcomes: Outcome[] = [];
  const start = performance.now();
  const result = (): BatchResult => ({ outcomes, milliseconds: performance.now() - start });

  for (const slice of task.slices) {
    const play =
      typeof model === 'function'
        ? plainPlay(model, slice.params)
        : await modelPlay(model, slice, task.maxSteps);
    for (const replicate of slice.replicates) {
      let played: Awaited<ReturnType<Play>>;
      Atomics.store(task.current, 0, outcomes.length);
      try {
        const pending = play(runSeed(slice.key, replicate));
        played = pending instanceof Promise ? await pending : pending;
      } catch (error) {
        played = { outcome: messageOf(error) || 'It threw an error without a message.' };
      }
      Atomics.store(task.current, 0, BETWEEN_RUNS);
      if (played.run) afterRun?.(played.run, { params: slice.params, replicate, data: task.afterRun?.data });
      outcomes.push(played.outcome);
      if (performance.now() - start > task.milliseconds) return result();
    }
  }
  return result();
}

function plainPlay(model: PlainModel, params: Readonly<Record<string, unknown>>): Play {
  return async (seed) => {
    // A copy, so that a function which changes its parameters cannot reach the next run.
    const metrics = await model(structuredClone(params), new Rng(seed));
    if (Object.prototype.toString.call(metrics) !== '[object Object]')
      throw new Error(`It returned ${quote(metrics)}, not a table of metrics.`);
    const entries = Object.entries(metrics as Metrics).map(
      ([name, value]) => [name, flat(name, value)] as const,
    );
    return { outcome: Object.fromEntries(entries) };
  };
}

async function modelPlay(
  model: Model,
  slice: ThreadTask['slices'][number],
  maxSteps: number | undefined,
): Promise<Play> {
  const params = model.params.resolve(slice.params);
  const names = Object.keys(model.metrics);
  const { policy: ref } = slice;
  const policy =
    ref &&
    ('url' in ref
      ? ((await importRef(ref)) as Policy<unknown>)
      : builtInPolicy(model, ref.name, ref.version));
  return (seed) => {
    const run = model.create({ seed, params }).play(policy, { maxSteps });
    const metrics = run.metrics();
    return { run, outcome: names.map((name) => flat(name, metrics[name])) };
  };
}

function flat(name: string, value: unknown): Metrics[string] {
  if (typeof value === 'string' || typeof value === 'boolean') return value;
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  throw new Error(`Its metric ${name} is ${quote(value)}, not a finite number, a boolean or text.`);
}

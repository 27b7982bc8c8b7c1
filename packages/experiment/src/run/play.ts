// One run, of a model or of a function.
import { Rng, type Model, type Simulation } from '@sims/core';
import { formatNumber, isUntouched, quote, type Lineup } from '@sims/core/internal';
import { derivedNames } from '../plan/probes';
import { isTable, type Named, type Value } from '../plan/values';
import type { BatchSettings } from './batch';
import { RunMetrics, type DerivedMetric } from './derive';
import { isGenerator, type ModelFunction } from './model-info';
import { isValue, type Cells, type Marks, type Outcome } from './outcome';
import { Recorder } from './recorder';
import { metricsOf } from './scores';
import { watchReads } from './watch-reads';

/** A run that has not ended after this many steps fails, unless its plan has a limit of its own. */
export const DEFAULT_MAX_STEPS = 1_000_000;

export interface Played {
  readonly outcome: Outcome;
  /** A function has none. */
  readonly run?: Simulation;
}

/**
 * Only a function may be async, so that a model's runs do not pay for a promise. If one run of a point draws no
 * dice then none does, so only the first is asked.
 */
export type Play = (seed: string, isFirst: boolean) => Played | Promise<Played>;

/** What the runs of one point share. */
export interface RunSetup {
  readonly params: Named;
  readonly policy: Lineup<unknown> | undefined;
  readonly settings: BatchSettings;
  readonly derived: readonly DerivedMetric[];
  /** A function's runs take out the names that they read. */
  readonly unread: Set<string>;
}

export function playOf(model: Model | ModelFunction, setup: RunSetup): Play {
  return typeof model === 'function' ? functionPlay(model, setup) : modelPlay(model, setup);
}

function modelPlay(model: Model, { params: changes, policy, settings, derived }: RunSetup): Play {
  const params = model.params.resolve(changes);
  const names = [...settings.metrics!, ...derivedNames(settings.probes)];
  const { maxSteps = DEFAULT_MAX_STEPS } = settings;
  const limit = { maxSteps };
  const usesSeries = settings.probes?.derived.some(([, expression]) => expression.includes('series.'));
  return (seed, isFirst) => {
    const run = model.create({ seed, params });
    const named = usesSeries ? withSeries(params as Named, run) : params;
    const runMetrics = new RunMetrics(derived, named, () => metricsOf(run));
    const recorder = recorderOf(settings, runMetrics);
    if (recorder) {
      recorder.listenTo(run);
      const steps = run.follow(policy, limit);
      do recorder.noteStep();
      while (!steps.next().done);
    } else {
      run.play(policy, limit);
    }
    // A policy that gives up has ended its run too. But one of two players might do so to escape a loss.
    const isCutOff = !run.done && run.history.length >= maxSteps;
    if (!isCutOff && run.mover !== undefined) throw new Error(`The policy of ${run.mover} gave up.`);
    const marks = marksOf(settings, isCutOff, isFirst && 'drewNoDice' in run && run.drewNoDice === true);
    const metrics = runMetrics.read(isCutOff ? 'running' : 'ended');
    const cells = names.map((name) => cellOf(name, metrics[name]));
    return { run, outcome: outcomeOf(cells, marks, recorder) };
  };
}

/** Beside the parameters, an expression finds the model's own series as it stands. */
function withSeries(params: Named, run: Simulation): Named {
  return {
    get series() {
      return run.model.show.series?.(run.metrics());
    },
    ...params,
  };
}

type Steps = Generator<unknown, unknown> | AsyncGenerator<unknown, unknown>;

function functionPlay(model: ModelFunction, { params, settings, derived, unread }: RunSetup): Play {
  const { maxSteps = DEFAULT_MAX_STEPS } = settings;
  const yields = isGenerator(model);
  return async (seed, isFirst) => {
    let metrics: Named | undefined;
    let steps = 0;
    let isCutOff = false;
    const runMetrics = new RunMetrics(derived, params, () => metrics!);
    const recorder = recorderOf(settings, runMetrics);
    const takeStep = (given: unknown, how: 'yielded' | 'returned'): void => {
      if (!isTable(given)) throw new Error(`It ${how} ${quote(given)}, not a table of metrics.`);
      // A generator may yield a table that it then changes. What it returns lies over what it yielded last.
      metrics = how === 'returned' ? { ...metrics, ...given } : { ...given };
      recorder?.noteStep();
      steps++;
    };

    // A function that changes its parameters must not reach the next run.
    const ownParams = structuredClone(params);
    if (unread.size > 0) watchReads(ownParams, unread);
    const rng = new Rng(seed);
    const result = model(ownParams as never, rng);
    if (yields) {
      const generator = result as Steps;
      try {
        while (steps <= maxSteps) {
          const pending = generator.next();
          const { done, value } = pending instanceof Promise ? await pending : pending;
          if (done) {
            if (value !== undefined && !settings.ignoresReturn) takeStep(value, 'returned');
            break;
          }
          takeStep(value, 'yielded');
        }
        isCutOff = steps > maxSteps && (await hasAnotherStep(generator));
      } finally {
        await generator.return(undefined);
      }
    } else {
      takeStep(await result, 'returned');
    }
    if (!metrics) throw new Error('It yielded no metrics.');

    const marks = marksOf(settings, isCutOff, isFirst && isUntouched(rng, seed));
    const cells = Object.entries(runMetrics.read(isCutOff ? 'running' : 'ended')).map(
      ([name, value]) => [name, cellOf(name, value ?? null)] as const,
    );
    return { outcome: outcomeOf(Object.fromEntries(cells), marks, recorder) };
  };
}

/** Only asking tells whether a generator has ended at its limit. A fault past the limit is no part of the run. */
async function hasAnotherStep(generator: Steps): Promise<boolean> {
  try {
    const { done, value } = await generator.next();
    return !done || value !== undefined;
  } catch {
    return true;
  }
}

function recorderOf({ probes, isPilot }: BatchSettings, metrics: RunMetrics): Recorder | undefined {
  const isNeeded =
    probes && (isPilot || metrics.looksOverTime || probes.series.length + probes.counts.length > 0);
  return isNeeded ? new Recorder(probes, metrics) : undefined;
}

/** Nothing for an ordinary run. Throws if it was cut off by a limit that nobody asked for. */
function marksOf(
  { maxSteps, probes, isPilot }: BatchSettings,
  isCutOff: boolean,
  drewNoDice: boolean,
): Marks | undefined {
  if (isCutOff && maxSteps === undefined && !isPilot)
    throw new Error(
      `It had not ended after ${formatNumber(DEFAULT_MAX_STEPS)} steps. Give --max-steps, to allow more or to cut runs off.`,
    );
  const dice = drewNoDice ? ({ noDice: true } as const) : undefined;
  // Nothing is missing from a run that has reached the last step of a fit's data.
  return maxSteps === undefined || probes?.steps ? dice : { ...dice, cutOff: isCutOff };
}

function outcomeOf(cells: Cells, marks: Marks | undefined, recorder: Recorder | undefined): Outcome {
  return (marks ?? recorder) ? { cells, ...marks, ...recorder?.trace() } : cells;
}

/** `null` leaves the cell empty. */
function cellOf(name: string, value: unknown): Value {
  if (isValue(value)) return value;
  if (value === null) return '';
  throw new Error(`Its metric ${name} is ${quote(value)}, not a finite number, a boolean or text.`);
}

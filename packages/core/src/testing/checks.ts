import type { Action, Simulation } from '../contract';
import type { TypedEvent } from '../observable';
import { messageOf, SimsError } from '../sims-error';
import { quote } from '../text';
import { fingerprint, survivesClone, survivesJson, throughJson } from './fingerprint';
import { ensure, ensurePosition, retrace, type Trial } from './trial';

const NONSENSE = ['', 'no such action'];

/** Each throws if the model breaks it. A later check may rely on the earlier ones. */
export const CHECKS: Readonly<Record<string, (trial: Trial) => void>> = {
  'same seed, same run'(trial) {
    retrace(trial, trial.start());
  },

  'two runs interleaved'(trial) {
    const [run, other] = [trial.start(), trial.start()];
    retrace(trial, run, (step) => {
      if (step > 0) other.step(trial.actions[step - 1]);
      ensurePosition(trial, other, step);
    });
  },

  'listeners change nothing'(trial) {
    const run = trial.start();
    run.onAny(() => undefined);
    run.subscribe(() => undefined);
    retrace(trial, run);
  },

  'replay from a save at every step'(trial) {
    const run = trial.start();
    const saves: unknown[] = [];
    retrace(trial, run, () => saves.push(throughJson(run.save())));
    saves.forEach((save, step) => ensurePosition(trial, trial.model.load(save), step));
  },

  'same seed, same events'(trial) {
    const record = (): string => fingerprint(eventsOf(trial, trial.start()));
    ensure(record() === record(), 'the events differ.');
  },

  'every listed action works'(trial) {
    const run = trial.start();
    retrace(trial, run, (step) => {
      for (const action of run.actions()) {
        const refusal = attempt(trial.model.load(run.save()), action);
        ensure(!refusal, `${quote(action)} is listed after ${step} steps, but fails: ${messageOf(refusal)}`);
      }
    });
  },

  'an illegal action changes nothing'(trial) {
    const run = trial.start();
    // An action that is listed at one time and not at another is the likeliest to be refused too late.
    const candidates = new Set(NONSENSE);
    const scout = trial.start();
    retrace(trial, scout, () => scout.actions().forEach((action) => candidates.add(action)));

    let heard = 0;
    run.onAny(() => heard++);
    retrace(trial, run, (step) => {
      const listed = new Set(run.actions());
      for (const action of run.done ? [] : candidates) {
        const mayBeLegal = !NONSENSE.includes(action);
        if (listed.has(action) || (mayBeLegal && !attempt(trial.model.load(run.save()), action))) continue;
        const heardBefore = heard;
        const refusal = attempt(run, action);
        const refused = refusal instanceof SimsError && refusal.code === 'ILLEGAL_ACTION';
        ensure(refused, `${quote(action)} after ${step} steps does not throw ILLEGAL_ACTION.`);
        ensure(heard === heardBefore, `${quote(action)} after ${step} steps emits an event.`);
      }
    });
  },

  'old views stay as they were'(trial) {
    const run = trial.start();
    const views: { view: unknown; print: string }[] = [];
    retrace(trial, run, () => views.push({ view: run.view(), print: fingerprint(run.view()) }));
    views.forEach(({ view, print }, step) => {
      ensure(fingerprint(view) === print, `the view after ${step} steps was changed later.`);
      ensure(survivesClone(view), `the view after ${step} steps does not survive structuredClone.`);
    });
  },

  'events are data, with a sentence'(trial) {
    const run = trial.start();
    const prints: string[] = [];
    run.onAny((event) => prints.push(fingerprint(event)));
    eventsOf(trial, run).forEach((event, index) => {
      const sentence: unknown = trial.model.describe(event);
      ensure(survivesJson(event), `a ${event.type} event does not survive JSON.`);
      ensure(fingerprint(event) === prints[index], `a ${event.type} event was changed later.`);
      ensure(typeof sentence === 'string' && sentence !== '', `a ${event.type} event has no sentence.`);
    });
  },

  'metrics are as declared'(trial) {
    const run = trial.start();
    retrace(trial, run, () => {
      const metrics = run.metrics();
      for (const name of new Set([...Object.keys(metrics), ...Object.keys(trial.model.metrics)])) {
        const value = metrics[name];
        const kind = trial.model.metrics[name]?.kind;
        const fits =
          kind === 'number' ? Number.isFinite(value) : typeof value === (kind === 'text' ? 'string' : kind);
        ensure(fits, `${name} is ${quote(value)}, but is declared as ${kind ?? 'nothing'}.`);
      }
    });
  },
};

function eventsOf(trial: Trial, run: Simulation): TypedEvent[] {
  const events: TypedEvent[] = [];
  run.onAny((event) => events.push(event));
  for (const action of trial.actions) run.step(action);
  return events;
}

/** What taking the action throws, if anything. */
function attempt(run: Simulation, action: Action): unknown {
  try {
    run.step(action);
    return undefined;
  } catch (error) {
    return error;
  }
}

import type { Action, MetricSpec, Simulation } from '../contract';
import type { TypedEvent } from '../observable';
import { messageOf, SimsError } from '../sims-error';
import { quote } from '../text';
import { dataText, survivesClone, survivesJson, throughJson } from './data-text';
import { ensure, ensurePosition, retrace, viewersOf, type Reference } from './reference';

const NONSENSE = ['', 'no such action'];

/** Each throws if the model breaks it. A later check may rely on the earlier ones. */
export const CHECKS: Readonly<Record<string, (reference: Reference) => void>> = {
  'same seed, same run'(reference) {
    retrace(reference, reference.start());
  },

  'two runs interleaved'(reference) {
    const [run, other] = [reference.start(), reference.start()];
    retrace(reference, run, (step) => {
      if (step > 0) other.step(reference.actions[step - 1]);
      ensurePosition(reference, other, step);
    });
  },

  'listeners change nothing'(reference) {
    const run = reference.start();
    run.onAny(() => undefined);
    run.subscribe(() => undefined);
    retrace(reference, run);
  },

  'replay from a save at every step'(reference) {
    const run = reference.start();
    const saves: unknown[] = [];
    retrace(reference, run, () => saves.push(throughJson(run.save())));
    saves.forEach((save, step) => ensurePosition(reference, reference.model.load(save), step));
  },

  'same seed, same events'(reference) {
    const record = (): string => dataText(eventsOf(reference, reference.start()));
    ensure(record() === record(), 'the events differ.');
  },

  'every listed action works'(reference) {
    const run = reference.start();
    retrace(reference, run, (step) => {
      for (const action of run.actions()) {
        const refusal = attempt(reference.model.load(run.save()), action);
        ensure(!refusal, `${quote(action)} is listed after ${step} steps, but fails: ${messageOf(refusal)}`);
      }
    });
  },

  'an illegal action changes nothing'(reference) {
    const run = reference.start();
    // An action that is listed at one time and not at another is the likeliest to be refused too late.
    const candidates = new Set(NONSENSE);
    const scout = reference.start();
    retrace(reference, scout, () => scout.actions().forEach((action) => candidates.add(action)));

    let heard = 0;
    run.onAny(() => heard++);
    retrace(reference, run, (step) => {
      const listed = new Set(run.actions());
      // A replay is dear, so one twin serves until it has taken an action.
      let twin: Simulation | undefined;
      const isTaken = (action: Action): boolean => {
        twin ??= reference.model.load(run.save());
        if (attempt(twin, action)) return false;
        twin = undefined;
        return true;
      };
      for (const action of run.done ? [] : candidates) {
        const mayBeLegal = !NONSENSE.includes(action);
        if (listed.has(action) || (mayBeLegal && isTaken(action))) continue;
        const heardBefore = heard;
        const refusal = attempt(run, action);
        const refused = refusal instanceof SimsError && refusal.code === 'ILLEGAL_ACTION';
        ensure(refused, `${quote(action)} after ${step} steps does not throw ILLEGAL_ACTION.`);
        ensure(heard === heardBefore, `${quote(action)} after ${step} steps emits an event.`);
      }
    });
  },

  'old views stay as they were'(reference) {
    const run = reference.start();
    const views: { view: unknown; print: string; step: number }[] = [];
    retrace(reference, run, (step) => {
      for (const player of viewersOf(run))
        views.push({ view: run.view(player), print: dataText(run.view(player)), step });
    });
    views.forEach(({ view, print, step }) => {
      ensure(dataText(view) === print, `the view after ${step} steps was changed later.`);
      ensure(survivesClone(view), `the view after ${step} steps does not survive structuredClone.`);
    });
  },

  'events are data, with a sentence'(reference) {
    const run = reference.start();
    const prints: string[] = [];
    run.onAny((event) => prints.push(dataText(event)));
    eventsOf(reference, run).forEach((event, index) => {
      const sentence: unknown = reference.model.describe(event);
      ensure(survivesJson(event), `a ${event.type} event does not survive JSON.`);
      ensure(dataText(event) === prints[index], `a ${event.type} event was changed later.`);
      ensure(typeof sentence === 'string' && sentence !== '', `a ${event.type} event has no sentence.`);
    });
  },

  'metrics are as declared'(reference) {
    const run = reference.start();
    retrace(reference, run, () => {
      const metrics = run.metrics();
      for (const name of new Set([...Object.keys(metrics), ...Object.keys(reference.model.metrics)])) {
        const value = metrics[name];
        const kind = reference.model.metrics[name]?.kind;
        ensure(isOfKind(value, kind), `${name} is ${quote(value)}, but is declared as ${kind ?? 'nothing'}.`);
      }
    });
  },
};

function isOfKind(value: unknown, kind: MetricSpec['kind'] | undefined): boolean {
  if (kind === 'number') return Number.isFinite(value);
  if (kind === 'text') return typeof value === 'string';
  return kind === 'boolean' && typeof value === 'boolean';
}

function eventsOf(reference: Reference, run: Simulation): TypedEvent[] {
  const events: TypedEvent[] = [];
  run.onAny((event) => events.push(event));
  for (const action of reference.actions) run.step(action);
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

import type { Simulation } from '../contract';
import { randomPolicy } from '../policy';
import { fingerprint, throughJson } from './fingerprint';
import { ensure, ensurePosition, positionOf, retrace, type Trial } from './trial';

/** How far a fork is followed from each step. One from the middle is followed to the end. */
const STEPS_AHEAD = 3;

/** Each throws if the model breaks it. They rely on a run that repeats, and a save that loads. */
export const FORK_CHECKS: Readonly<Record<string, (trial: Trial) => void>> = {
  'a fork leaves its parent alone'(trial) {
    const run = trial.start();
    let heard = 0;
    run.onAny(() => heard++);
    retrace(trial, run, (step) => {
      const heardBefore = heard;
      for (const twin of [run.fork(), run.fork({ dice: step })])
        twin.play(randomPolicy, { maxSteps: STEPS_AHEAD });
      ensure(heard === heardBefore, `its listeners hear a fork made after ${step} steps.`);
    });
  },

  'a fork equals a replay'(trial) {
    const run = trial.start();
    const twins: Simulation[] = [];
    // The parent goes to its end first, so that anything which they share has changed.
    retrace(trial, run, () => twins.push(run.fork()));
    twins.forEach((twin, start) => {
      const end = Math.min(
        trial.actions.length,
        start === twins.length >> 1 ? Infinity : start + STEPS_AHEAD,
      );
      for (let step = start; step <= end; step++) {
        if (step > start) twin.step(trial.actions[step - 1]);
        ensurePosition(trial, twin, step);
      }
    });
  },

  'a fork with other dice equals its save'(trial) {
    const run = trial.start();
    retrace(trial, run, (step) => {
      const twin = run.fork({ dice: 'other' });
      const loaded = trial.model.load(throughJson(twin.save()));
      const [future, replayed] = [twin, loaded].map(futureOf);
      ensure(future === replayed, `they differ when it is made after ${step} steps.`);
    });
  },

  'a trial starts from the view'(trial) {
    const run = trial.start();
    retrace(trial, run, (step) => {
      const isSame = fingerprint(run.imagine().view()) === fingerprint(run.view());
      ensure(isSame, `what is imagined after ${step} steps looks different.`);
    });
  },

  'undo restores the position'(trial) {
    if (!trial.model.undoable) return;
    const run = trial.start();
    retrace(trial, run, (step) => {
      if (step === 0) return;
      run.undo();
      ensurePosition(trial, run, step - 1);
      run.step(trial.actions[step - 1]);
    });
  },
};

function futureOf(run: Simulation): string {
  const events: unknown[] = [];
  run.onAny((event) => events.push(event));
  return positionOf(run.play(randomPolicy, { maxSteps: STEPS_AHEAD })) + fingerprint(events);
}

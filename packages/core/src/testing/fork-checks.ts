import type { Simulation } from '../contract';
import { isPlayed } from '../host-queries';
import { imagine } from '../imagine';
import { randomPolicy } from '../policy';
import { Rng } from '../rng';
import { insideOf } from '../run-inside';
import { requireDeclared, requireNoSecrets } from '../secrets';
import { dataText, throughJson } from './data-text';
import { ensure, ensurePosition, snapshotOf, retrace, viewersOf, type Reference } from './reference';

/** How far a fork is followed from each step. One from the middle is followed to the end. */
const STEPS_AHEAD = 3;

/** Each throws if the model breaks it. They rely on a run that repeats, and a save that loads. */
export const FORK_CHECKS: Readonly<Record<string, (reference: Reference) => void>> = {
  'a fork leaves its parent alone'(reference) {
    const run = reference.start();
    let heard = 0;
    run.onAny(() => heard++);
    retrace(reference, run, (step) => {
      const heardBefore = heard;
      for (const twin of [run.fork(), run.fork({ dice: step })])
        twin.play(randomPolicy, { maxSteps: STEPS_AHEAD });
      ensure(heard === heardBefore, `its listeners hear a fork made after ${step} steps.`);
    });
  },

  'a fork equals a replay'(reference) {
    const run = reference.start();
    const twins: Simulation[] = [];
    // The parent goes to its end first, so that anything which they share has changed.
    retrace(reference, run, () => twins.push(run.fork()));
    twins.forEach((twin, start) => {
      const last = reference.actions.length;
      const isMiddle = start === Math.floor(twins.length / 2);
      const end = isMiddle ? last : Math.min(last, start + STEPS_AHEAD);
      for (let step = start; step <= end; step++) {
        if (step > start) twin.step(reference.actions[step - 1]);
        ensurePosition(reference, twin, step);
      }
    });
  },

  'a fork with other dice equals its save'(reference) {
    const run = reference.start();
    retrace(reference, run, (step) => {
      const twin = run.fork({ dice: 'other' });
      const loaded = reference.model.load(throughJson(twin.save()));
      const [future, replayed] = [twin, loaded].map(futureOf);
      ensure(future === replayed, `they differ when it is made after ${step} steps.`);
    });
  },

  'a trial starts from the view'(reference) {
    const run = reference.start();
    retrace(reference, run, (step) => {
      for (const player of viewersOf(run)) {
        const trial = imagine(insideOf(run).position, new Rng(step), player);
        const isSame = dataText(trial.view()) === dataText(run.view(player)) && trial.mover === run.mover;
        const whom = player === undefined ? '' : ` to ${player}`;
        ensure(isSame, `what is imagined after ${step} steps looks different${whom}.`);
        if (player === undefined || player !== run.mover) continue;
        const isSameChoice = dataText(trial.actions()) === dataText(run.actions());
        ensure(isSameChoice, `the actions of ${player} after ${step} steps depend on what their view hides.`);
      }
    });
  },

  'undo restores the position'(reference) {
    if (!reference.model.undoable) return;
    const run = reference.start();
    retrace(reference, run, (step) => {
      if (step === 0) return;
      run.undo();
      ensurePosition(reference, run, step - 1);
      run.step(reference.actions[step - 1]);
    });
  },
};

/** Throws if search could see what a game's view hides. Where nobody plays, a view may hide what it likes. */
export function checkSecrets(run: Simulation): void {
  if (!isPlayed(run)) return;
  const { id, policies } = run.model;
  const { position } = insideOf(run);
  if ('search' in policies) requireDeclared(id, position);
  requireNoSecrets(id, position.origin);
}

function futureOf(run: Simulation): string {
  const events: unknown[] = [];
  run.onAny((event) => events.push(event));
  return snapshotOf(run.play(randomPolicy, { maxSteps: STEPS_AHEAD })) + dataText(events);
}

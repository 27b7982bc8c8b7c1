import type { Model, Simulation } from './contract';
import { parseSave, type Save } from './save';
import { SimsError } from './sims-error';
import { listOf, quote } from './text';

/** The one of `models` that can load a save: the one with its id and rules version. */
export function modelForSave<Candidate extends Pick<Model, 'id' | 'rulesVersion'>>(
  json: unknown,
  models: readonly Candidate[],
): Candidate {
  return chooseModel(parseSave(json), models);
}

export function chooseModel<Candidate extends Pick<Model, 'id' | 'rulesVersion'>>(
  save: Save,
  models: readonly Candidate[],
): Candidate {
  const versions = models.filter(({ id }) => id === save.model);
  if (versions.length === 0) {
    const ids = listOf([...new Set(models.map(({ id }) => id))], 'or');
    throw new SimsError('INVALID_SAVE', `The save is of the model ${quote(save.model)}, not ${ids}.`);
  }
  const model = versions.find(({ rulesVersion }) => rulesVersion === save.rulesVersion);
  if (model) return model;
  const known = versions.map(({ rulesVersion }) => rulesVersion);
  const advice = save.rulesVersion > Math.max(...known) ? ' Update Sims to open it.' : '';
  throw new SimsError(
    'UNSUPPORTED_VERSION',
    `The save needs version ${save.rulesVersion} of the ${save.model} rules, not ${listOf(known.map(String), 'or')}.${advice}`,
  );
}

/** Starts the saved run and takes its actions, naming the place of any fault. */
export function replaySave<Run extends Simulation>(save: Save, start: () => Run): Run {
  let run: Run;
  try {
    run = start();
  } catch (error) {
    throw asDamage('in its params', error);
  }
  for (const [index, action] of save.actions.entries()) {
    try {
      run.step(action);
    } catch (error) {
      throw asDamage(`at action ${index + 1}, ${quote(action)}`, error);
    }
  }
  return run;
}

/** An error that is not ours is a fault of the model, and says nothing of the save. */
function asDamage(place: string, cause: unknown): unknown {
  if (!(cause instanceof SimsError)) return cause;
  return new SimsError('INVALID_SAVE', `The save is damaged ${place}. ${cause.message}`, { cause });
}

import type { Model, Simulation } from './contract';
import { replay } from './replay';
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
export function resume<Run extends Simulation>(save: Save, start: () => Run): Run {
  let run: Run | undefined;
  try {
    return replay((run = start()), save.actions);
  } catch (error) {
    if (!(error instanceof SimsError)) throw error;
    const taken = run?.history.length ?? 0;
    const place = run ? `at action ${taken + 1}, ${quote(save.actions[taken])}` : 'in its params';
    const cause = run ? (error.cause as SimsError) : error;
    throw new SimsError('INVALID_SAVE', `The save is damaged ${place}. ${cause.message}`, { cause });
  }
}

import type { Model, Simulation } from './contract';
import { changedParts, FINGERPRINT_PATTERN, isOfHistory } from './fingerprint';
import { isTable } from './params/spec';
import { insideOf } from './run-inside';
import { parseSave, type Save } from './save';
import { invalidModel, messageOf, SimsError } from './sims-error';
import { listOf, quote } from './text';

type Versioned = Pick<Model, 'id' | 'rulesVersion' | 'upgrade'>;

/** A message names this many of the parts that differ. */
const MOST_NAMED = 3;

/** The one of `models` that can load a save: the one with its id and rules version, or a later one that upgrades. */
export function modelForSave<Candidate extends Versioned>(
  json: unknown,
  models: readonly Candidate[],
): Candidate {
  return chooseModel(parseSave(json), models);
}

/** A save in today's format, under the rules of the model that can load it. */
export function openSave<Candidate extends Versioned>(
  json: unknown,
  models: readonly Candidate[],
): { model: Candidate; save: Save } {
  const save = parseSave(json);
  const model = chooseModel(save, models);
  return { model, save: model.rulesVersion === save.rulesVersion ? save : upgraded(save, model) };
}

/** Of some versions of one model, the one that opens what was stored under `rulesVersion`. */
export function modelForVersion<Candidate extends Versioned>(
  rulesVersion: number,
  versions: readonly Candidate[],
): Candidate | undefined {
  const [latest] = versions
    .filter((model) => model.upgrade && model.rulesVersion > rulesVersion)
    .sort((one, other) => other.rulesVersion - one.rulesVersion);
  return versions.find((model) => model.rulesVersion === rulesVersion) ?? latest;
}

function chooseModel<Candidate extends Versioned>(save: Save, models: readonly Candidate[]): Candidate {
  const versions = models.filter(({ id }) => id === save.model);
  if (versions.length === 0) {
    const ids = listOf([...new Set(models.map(({ id }) => id))], 'or');
    throw new SimsError('INVALID_SAVE', `The save is of the model ${quote(save.model)}, not ${ids}.`);
  }
  const model = modelForVersion(save.rulesVersion, versions);
  if (model) return model;
  const known = versions.map(({ rulesVersion }) => rulesVersion);
  const advice =
    save.rulesVersion > Math.max(...known)
      ? 'Update Sims to open it.'
      : "The model's author can give it an upgrade, which opens earlier saves.";
  throw new SimsError(
    'UNSUPPORTED_VERSION',
    `The save needs version ${save.rulesVersion} of the ${save.model} rules, not ${listOf(known.map(String), 'or')}. ${advice}`,
  );
}

function upgraded(save: Save, { id, rulesVersion, upgrade }: Versioned): Save {
  // An upgrade may change what it is given, and the save is the caller's.
  const given: unknown = upgrade!(throughJson(save) as Save);
  if (!isTable(given)) throw invalidModel(id, `needs its upgrade to return a save, not ${quote(given)}.`);
  const { params = save.params, actions = save.actions, diceChanges = save.diceChanges } = given;
  const moves = Array.isArray(actions) && actions.length === save.actions.length ? save.moves : undefined;
  try {
    const changes = { rulesVersion, params, actions, diceChanges, moves, fingerprint: undefined };
    return parseSave(throughJson({ ...save, ...changes }));
  } catch (error) {
    throw invalidModel(id, `has an upgrade that gives no save. ${messageOf(error)}`);
  }
}

function throughJson(value: object): unknown {
  return JSON.parse(JSON.stringify(value));
}

/** Starts a saved run, naming any fault in its parameters. */
export function startSaved<Run>(id: string, start: () => Run): Run {
  try {
    return start();
  } catch (cause) {
    if (!(cause instanceof SimsError)) throw cause;
    if (cause.code === 'UNKNOWN_PARAM')
      throw rulesChanged(
        id,
        `The save has a parameter that the model no longer has. ${cause.message}`,
        cause,
      );
    // Any other error is a fault of the model, and says nothing of the save.
    if (cause.code !== 'INVALID_PARAM') throw cause;
    throw new SimsError('INVALID_SAVE', `The save does not fit the model in its params. ${cause.message}`, {
      cause,
    });
  }
}

/** What a save, a link and a kept game hold beside a run's start. */
export type Played = Pick<Save, 'actions' | 'moves' | 'fingerprint'>;

/**
 * Takes saved actions on a run that has just begun, and sees that it ends where they did. `diceChanges` are those
 * that it began with. `asDamage` gives the error for a refused action, where nothing shows that the model has changed.
 */
export function replaySaved(
  run: Simulation,
  { actions, moves = [], fingerprint, diceChanges = [] }: Played & Partial<Pick<Save, 'diceChanges'>>,
  asDamage = damagedAt,
): void {
  const { id } = run.model;
  for (const [index, action] of actions.entries()) {
    try {
      run.step(action);
    } catch (cause) {
      if (!(cause instanceof SimsError) || cause.code === 'INVALID_MODEL') throw cause;
      const place = `${index + 1}, ${quote(action)}`;
      const isWhole =
        fingerprint !== undefined && isOfHistory(fingerprint, { seed: run.seed, actions, diceChanges });
      if (!isWhole) throw asDamage(place, cause);
      throw rulesChanged(id, `It now refuses action ${place}. ${cause.message}`, cause);
    }
  }
  for (const move of moves) run.markMove(move);
  if (fingerprint === undefined) return;
  if (!FINGERPRINT_PATTERN.test(fingerprint))
    throw new SimsError('INVALID_SAVE', 'Its fingerprint is damaged.');
  const changed = changedParts(fingerprint, insideOf(run).parts());
  if (changed.length === 0) return;
  const named = listOf(changed.slice(0, MOST_NAMED));
  throw rulesChanged(
    id,
    `The same actions now end elsewhere, with a difference in ${named}.`,
    undefined,
    true,
  );
}

function damagedAt(place: string, cause: SimsError): SimsError {
  return new SimsError('INVALID_SAVE', `The save is damaged at action ${place}. ${cause.message}`, { cause });
}

function rulesChanged(id: string, sign: string, cause?: unknown, canGoOn = false): SimsError {
  const advice = 'Its author can undo the change, or raise rulesVersion and give the model an upgrade.';
  const wayOn = canGoOn
    ? ' To take the actions all the same, or after editing them, delete the fingerprint.'
    : '';
  const message = `The model ${id} has changed since this run was saved. ${sign} ${advice}${wayOn}`;
  return new SimsError('RULES_CHANGED', message, { cause });
}

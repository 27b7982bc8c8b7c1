import { modelForSave, SimsError, type Model, type Simulation } from '@sims/core';
import { readSave } from '@sims/terminal';

/** Replays a save file on the one of `models` that it was made with. */
export function loadSaveFile(path: string, models: readonly Model[]): { model: Model; run: Simulation } {
  const json = readSave(path);
  try {
    const model = modelForSave(json, models);
    return { model, run: model.load(json) };
  } catch (cause) {
    throw cause instanceof SimsError
      ? new SimsError(cause.code, `${path}: ${cause.message}`, { cause })
      : cause;
  }
}

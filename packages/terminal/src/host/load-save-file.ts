import { SimsError, type Model, type Simulation } from '@sims/core';
import { modelForSave } from '@sims/core/internal';

/** Replays a save file on the one of `models` that it was made with. `advice` is for a save of none of them. */
export async function loadSaveFile(
  path: string,
  models: readonly Model[],
  advice = '',
): Promise<{ model: Model; run: Simulation }> {
  const json = (await import('@sims/files/documents')).readSave(path);
  try {
    const model = modelForSave(json, models);
    return { model, run: model.load(json) };
  } catch (cause) {
    if (!(cause instanceof SimsError)) throw cause;
    const id = (json as { model?: unknown } | null)?.model;
    const isForeign = typeof id === 'string' && !models.some((model) => model.id === id);
    throw new SimsError(cause.code, `${path}: ${cause.message} ${isForeign ? advice : ''}`.trimEnd(), {
      cause,
    });
  }
}

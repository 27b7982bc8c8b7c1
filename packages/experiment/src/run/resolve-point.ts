import { SimsError, type Model } from '@sims/core';
import { quote } from '@sims/core/internal';
import type { PlanRecord, ResolvedPoint, Variation } from '../plan/plan';

/** Asks a model for the parameters of some points. */
export interface ResolveRequest extends Pick<PlanRecord, 'set' | 'presets'> {
  readonly variations: readonly Variation[];
  /** Whether each point's length and moments are wanted too. */
  readonly hasSeries: boolean;
  /** Whether a point that the model refuses is to say so, and not to throw. */
  readonly allowsRefusal: boolean;
}

export function resolvePoint(model: Model, request: ResolveRequest, variation: Variation): ResolvedPoint {
  let params: unknown;
  try {
    params = paramsOf(model, request, variation);
  } catch (error) {
    const isRefusal = error instanceof SimsError && error.code === 'INVALID_PARAM';
    if (isRefusal && request.allowsRefusal) return { params: {}, refusal: error.message };
    throw error;
  }
  const show = request.hasSeries ? model.show : undefined;
  return {
    params: model.params.changes(params),
    mostSteps: show?.mostSteps?.(params),
    moments: show?.moments?.(params),
  };
}

function paramsOf(model: Model, { set, presets }: ResolveRequest, { preset, params }: Variation): unknown {
  if (preset === undefined) return model.params.resolve(...set, params);
  try {
    return model.params.resolve(presets![preset], ...set, params);
  } catch (cause) {
    // If it is wrong without the preset too, this throws, and the fault is told where it was written.
    model.params.resolve(...set, params);
    if (!(cause instanceof SimsError)) throw cause;
    throw new SimsError(cause.code, `With the preset ${quote(preset)}: ${cause.message}`);
  }
}

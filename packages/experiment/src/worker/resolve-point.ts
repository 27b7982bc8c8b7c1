import { SimsError, type Model } from '@sims/core';
import { quote } from '@sims/core/internal';
import type { Choice, Reading } from '../plan/plan';
import type { Services } from '../threads/protocol';
import { loaded } from './load';

type Question = Parameters<Services['resolve']>[0];

export function resolvePoint(question: Question, choice: Choice): Reading['points'][number] {
  const model = loaded(question.model) as Model;
  let params: unknown;
  try {
    params = paramsOf(model, question, choice);
  } catch (error) {
    if (!(question.tellsFaults && error instanceof SimsError && error.code === 'INVALID_PARAM')) throw error;
    return { params: {}, fault: error.message };
  }
  const show = question.overTime ? model.show : undefined;
  return {
    params: model.params.changes(params),
    mostSteps: show?.mostSteps?.(params),
    moments: show?.moments?.(params),
  };
}

function paramsOf(model: Model, { set, presets }: Question, { preset, params }: Choice): unknown {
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

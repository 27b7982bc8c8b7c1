import type { Model } from '@sims/core';
import { defaultPolicy, hasPlayer } from '@sims/core/internal';
import { mostStepsOf, policyNamesOf, REPLICATES, type Question } from './question';

/** Where a model does not say how long a run can be. Many that are only watched never end, but a game does. */
const USUAL_MAX_STEPS = { watched: 1000, played: 10_000 };

/** What the fields of Run many hold. The set-up is the form's. */
export type Choices = Pick<Question, 'policies' | 'vary'> & { readonly maxSteps: number };

export function usualChoices(model: Model): Choices {
  const isPlayed = hasPlayer(model) && !model.show.charts && !model.show.series;
  const policies = Object.keys(model.policies);
  const policy = policies.find((name) => name === defaultPolicy(model)) ?? policies[0]!;
  return {
    policies: Object.fromEntries(policyNamesOf(model).map((name) => [name, policy])),
    maxSteps: isPlayed ? USUAL_MAX_STEPS.played : USUAL_MAX_STEPS.watched,
  };
}

export function questionOf(model: Model, seed: string, params: unknown, choices: Choices): Question {
  const maxSteps = mostStepsOf(model, params) === undefined ? choices.maxSteps : undefined;
  return { seed, params, ...choices, maxSteps, replicates: REPLICATES };
}

import type { Model } from '@sims/core';
import { hasPlayer } from '@sims/core/internal';
import type { Entry } from '@sims/experiment/portable';

/** The seeds of a question, unless it was stopped. */
export const REPLICATES = 200;

/** The bands of more answers than this cannot be told apart. */
export const MOST_ANSWERS = 3;

/** All that decides the numbers of one Run many. It is plain data, for a worker and for a link. */
export interface Question {
  /** The sweep's seed, from which each run gets its own. */
  readonly seed: string;
  /** Complete and valid. */
  readonly params: unknown;
  /** By the names of `policyNamesOf`. */
  readonly policies: Readonly<Record<string, string>>;
  /** `values` is as for `--vary`. */
  readonly vary?: { readonly name: string; readonly values: string } | undefined;
  /** Only where the model does not say how long a run can be. */
  readonly maxSteps?: number | undefined;
  readonly replicates: number;
}

/** A question with the runs that have been done for it. */
export interface Answer {
  readonly question: Question;
  /** One for each run: those of the first replicate at every point, then those of the second, and so on. */
  readonly entries: readonly Entry[];
}

/** What a sweep calls the policy of each of a model's players. */
export function policyNamesOf(model: Model): string[] {
  if (model.players.length > 0) return model.players.map((player) => `policy.${player}`);
  return hasPlayer(model) ? ['policy'] : [];
}

/** What all of a question's runs share, by the names that `--set` takes. */
export function settingsOf(model: Model, { params, policies, vary }: Question): Record<string, unknown> {
  const all = Object.entries({ ...policies, ...model.params.changes(params) });
  return Object.fromEntries(all.filter(([name]) => name !== vary?.name));
}

/** Nothing unless the model says. */
export function mostStepsOf({ show }: Model, params: unknown): number | undefined {
  try {
    const steps = show.mostSteps?.(params);
    return Number.isFinite(steps) ? steps : undefined;
  } catch {
    // The page must go on. A sweep that needs it tells of the error.
    return undefined;
  }
}

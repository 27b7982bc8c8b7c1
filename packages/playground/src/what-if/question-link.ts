import type { SimsError, Model } from '@sims/core';
import { invalidArgument } from '@sims/core/internal';
import { linkTo, parseLink, withMany } from '../navigation/link';
import type { Start } from '../session/setup';
import { MOST_ANSWERS, policyNamesOf, REPLICATES, type Question } from './question';

/** A question in a link's `link.many`, which is a JSON list of these. */
interface Written extends Partial<Omit<Question, 'seed' | 'params'>> {
  /** The link to a run with its seed and parameters. The last has those of the link that it is in. */
  readonly run?: string;
}

/** The part of an address from its `#` on. It opens the last question's run, with them all beneath. */
export function linkToQuestions(model: Model, questions: readonly Question[]): string {
  const runs = questions.map(({ seed, params }) => linkTo(model, { seed, params }));
  const last = runs.pop()!;
  const written = questions.map(({ policies, vary, maxSteps, replicates }, index): Written => {
    const isPlayed = Object.keys(policies).length > 0;
    return { run: runs[index], policies: isPlayed ? policies : undefined, vary, maxSteps, replicates };
  });
  return withMany(last, JSON.stringify(written));
}

/** `start` is that of the link. What a sweep checks is left to the sweep. */
export function parseQuestions(many: string, model: Model, start: Start): Question[] {
  const written = parseJson(many);
  const isList = Array.isArray(written) && written.length > 0 && written.length <= MOST_ANSWERS;
  if (!isList || !written.every(isWritten)) throw damaged();
  return written.map(({ run, policies = {}, vary, maxSteps, replicates = REPLICATES }) => {
    const own = run === undefined ? start : parseLink(run, [model]);
    if (own?.seed === undefined) throw damaged();
    const played = Object.entries(policies).filter(([name]) => policyNamesOf(model).includes(name));
    return {
      seed: own.seed,
      params: own.params,
      policies: Object.fromEntries(played),
      vary,
      maxSteps,
      replicates,
    };
  });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw damaged();
  }
}

function isWritten(value: unknown): value is Written {
  if (!hasFields(value)) return false;
  const {
    run = '',
    policies = {},
    vary = { name: '', values: '' },
    maxSteps = 0,
    replicates = REPLICATES,
  } = value;
  if (!hasFields(policies) || !hasFields(vary)) return false;
  if (typeof maxSteps !== 'number' || typeof replicates !== 'number') return false;
  const texts = [run, vary.name, vary.values, ...Object.values(policies)];
  return replicates <= REPLICATES && texts.every((text) => typeof text === 'string');
}

function hasFields(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null;
}

function damaged(): SimsError {
  return invalidArgument('The part of this link that says what to run is damaged.');
}

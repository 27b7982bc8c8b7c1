import type { Model } from '@sims/core';
import { ticks } from 'd3-array';
import { valueAt } from '../form/param-values';
import { spanOf } from '../form/slider-span';
import { policyNamesOf } from './question';

const VARIABLE_KINDS = ['integer', 'number', 'boolean', 'choice'];
const USUAL_INTERVALS = 6;

/** The names that a metric can be drawn against. A sweep refuses one that is a metric's too. */
export function variablesOf(model: Model, params: unknown): string[] {
  const policies = Object.keys(model.policies).length > 1 ? policyNamesOf(model) : [];
  const entries = model.params.list(params).filter(({ spec }) => VARIABLE_KINDS.includes(spec.kind));
  return [...policies, ...entries.map(({ name }) => name)].filter(
    (name) => !Object.hasOwn(model.metrics, name),
  );
}

/** Some values to begin with, as for `--vary`. All of them go with the other parameters. */
export function suggestValues(model: Model, params: unknown, name: string): string {
  const isAllowed = (value: unknown): boolean => {
    try {
      model.params.resolve(params, { [name]: value });
      return true;
    } catch {
      return false;
    }
  };
  const values = policyNamesOf(model).includes(name)
    ? Object.keys(model.policies)
    : candidatesOf(model, params, name).filter(isAllowed);
  return values.map(itemText).join();
}

function candidatesOf({ params: schema }: Model, params: unknown, name: string): readonly unknown[] {
  const spec = schema.find(name);
  if (spec?.kind === 'choice') return spec.choices;
  if (spec?.kind !== 'integer' && spec?.kind !== 'number') return [false, true];
  const [usual, value] = [schema.defaults, params].map(
    (all) => (valueAt(all, name) ?? undefined) as number | undefined,
  );
  // A number without bounds has no span.
  const span = spanOf({ ...spec, min: spec.min ?? Math.min(0, 2 * (value ?? 0)) }, usual, value);
  if (!span) return [];
  const round = ticks(span.min, span.max, USUAL_INTERVALS);
  return [...new Set([span.min, ...round, span.max])];
}

function itemText(value: unknown): string {
  return typeof value === 'string' && /^[a-z][\w-]*$/i.test(value) ? value : JSON.stringify(value);
}

import type { Model } from '@sims/core';
import { countOf, listOf } from '@sims/core/internal';
import { valueText } from '@sims/files/portable';
import { valueAt } from '../form/param-values';
import { settingsOf, type Question } from './question';

const MOST_NAMED = 3;

/** The name of an answer, by its place among those on show. */
export function letterOf(index: number): string {
  return String.fromCharCode('A'.charCodeAt(0) + index);
}

/** For each question, its letter and what sets it apart: `B: immunity 0.5 and walls.east`. One alone is set against the defaults. */
export function labelsOf(model: Model, asked: readonly { readonly question: Question }[]): string[] {
  const questions = asked.map(({ question }) => question);
  const [first] = questions;
  if (!first) return [];
  const all =
    questions.length > 1 ? questions : [first, { ...first, params: model.params.defaults, policies: {} }];
  const differs = (read: (question: Question) => unknown): boolean =>
    new Set(all.map((question) => JSON.stringify(read(question)))).size > 1;
  const changed = new Set(all.flatMap((question) => Object.keys(settingsOf(model, question))));
  const names = [...changed].filter((name) => differs((question) => valueIn(question, name)));

  return questions.map((question, index) => {
    const parts = [...new Set(names.flatMap((name) => settingText(model, question, name, all) ?? []))];
    if (differs(({ seed }) => seed)) parts.push(`seed ${question.seed}`);
    if (differs(({ maxSteps }) => maxSteps)) parts.push(countOf(question.maxSteps ?? 0, 'step'));
    if (parts.length > MOST_NAMED) parts.splice(MOST_NAMED - 1, Infinity, 'more');
    const isDefault = Object.keys(settingsOf(model, question)).length === 0;
    const plain = isDefault ? 'defaults' : 'baseline';
    return `${letterOf(index)}: ${parts.length > 0 ? listOf(parts) : plain}`;
  });
}

function valueIn({ params, policies, vary }: Question, name: string): unknown {
  if (name === vary?.name) return undefined;
  return Object.hasOwn(policies, name) ? policies[name] : valueAt(params, name);
}

/** Something that not all have, such as a wall, goes by its name alone. */
function settingText(
  model: Model,
  question: Question,
  name: string,
  all: readonly Question[],
): string | undefined {
  const value = valueIn(question, name);
  if (value === undefined) return undefined;
  const path = name.split('.');
  const wholes = path.slice(1).map((_, index) => path.slice(0, index + 1).join('.'));
  const added = wholes.find((whole) => new Set(all.map(({ params }) => !valueAt(params, whole))).size > 1);
  if (added !== undefined) return added;
  const isLong = typeof value === 'object' && value !== null;
  return isLong ? name : `${name} ${valueText(value, model.params.find(name))}`;
}

import { SimsError, type Action, type Model } from '@sims/core';
import { matchName, quote, suggestName } from '@sims/core/internal';
import { typedValue, valueText } from '@sims/files/portable';
import { packActions, unpackActions } from '../session/packed-actions';
import type { Start } from '../session/setup';
import { migrateLink } from './migrate-link';

// #/halloween?rules=1&link=2&seed=7&rows=2&actions=east,attack+2*3&end

/** A link says `link=2` near its start and `end` at its end, so one that was cut short is refused. */
const LINK_VERSION = '2';
/** A parameter with one of these names is written with a dot before it. */
const OWN_NAMES = ['rules', 'seed', 'actions', 'diceChanges', 'link', 'end'];

/** What a link says. */
export interface Link {
  readonly model: Model;
  /** Nothing at all follows the model's name. */
  readonly isBare: boolean;
  readonly seed: string | undefined;
  /** Complete and valid. */
  readonly params: unknown;
  readonly diceChanges: Start['diceChanges'];
  readonly actions: readonly Action[] | undefined;
}

/** The part of an address from its `#` on. Without `actions` it leads to the run's start. */
export function linkTo(model: Model, start: Start, actions?: readonly Action[]): string {
  return linkToPacked(model, start, actions && packActions(actions));
}

/** As `linkTo`, with the actions from `packActions`. */
export function linkToPacked(
  model: Model,
  { seed, params, diceChanges = [] }: Start,
  actions?: string,
): string {
  const query = new URLSearchParams([['seed', seed], ...changesOf(model, params)]);
  if (diceChanges.length > 0) query.set('diceChanges', JSON.stringify(diceChanges));
  if (actions !== undefined) query.set('actions', actions);
  return linkOf(model, query);
}

/** The link to a new run with these parameters, and a seed of the page's choice. */
export function linkToNew(model: Model, params: unknown): string {
  return linkOf(model, new URLSearchParams(changesOf(model, params)));
}

function changesOf(model: Model, params: unknown): string[][] {
  return Object.entries(model.params.changes(model.params.resolve(params))).map(([name, value]) => [
    OWN_NAMES.includes(name) ? `.${name}` : name,
    valueText(value, model.params.find(name)),
  ]);
}

function linkOf(model: Model, parts: URLSearchParams): string {
  const query = new URLSearchParams([
    ['rules', String(model.rulesVersion)],
    ['link', LINK_VERSION],
    ...parts,
  ]);
  // Markdown would take the stars for emphasis.
  return `${pathOf(model)}?${query.toString().replaceAll('%2C', ',').replaceAll('*', '%2A')}&end`;
}

/** The link to a model's page, at no run in particular. */
export function pathOf({ id }: Model): string {
  return `#/${encodeURIComponent(id)}`;
}

/** The id of the one of `models` that a link names, whatever else it says. */
export function idIn(hash: string, models: readonly Model[]): string | undefined {
  const [path] = partsOf(hash);
  const ids = models.map(({ id }) => id);
  return ids.includes(path) ? path : matchName(path, ids);
}

function partsOf(hash: string): [path: string, search: string] {
  const [, path = '', search = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  return [decodePath(path), search];
}

/** Unlike `decodeURIComponent`, `URLSearchParams` does not throw at a stray `%`. */
function decodePath(path: string): string {
  const value = path.replace(/[&+]/g, encodeURIComponent);
  return new URLSearchParams(`path=${value}`).get('path')!;
}

/** Reads the part of an address from its `#` on. Nothing for the home page. Throws a `SimsError` that names the fault. */
export function parseLink(hash: string, models: readonly Model[]): Link | undefined {
  const [path, search] = partsOf(migrateLink(hash));
  if (path === '') return undefined;
  const id = idIn(hash, models);
  if (!id) {
    const advice = suggestName(path, [...new Set(models.map((model) => model.id))]);
    throw new SimsError('UNKNOWN_MODEL', `There is no page ${quote(path)}. ${advice}`);
  }

  const query = new URLSearchParams(search);
  const isBare = search === '';
  if (!isBare) requireWhole(query);
  const twice = [...query].find(([name, text]) => text !== query.get(name));
  if (twice) throw new SimsError('INVALID_ARGUMENT', `It gives ${quote(twice[0])} twice.`);
  const model = modelWithRules(models, id, query.get('rules'));
  const seed = query.get('seed');
  const actions = query.get('actions');
  if (actions && seed === null)
    throw new SimsError('INVALID_ARGUMENT', 'It has actions, but no seed to take them on.');
  // The model checks them, when the run is made.
  const diceChanges = typedValue(query.get('diceChanges') ?? '[]', undefined, 'diceChanges');
  return {
    model,
    isBare,
    seed: seed ?? undefined,
    params: paramsIn(query, model),
    diceChanges: diceChanges as Start['diceChanges'],
    actions: actions === null ? undefined : unpackActions(actions),
  };
}

function modelWithRules(models: readonly Model[], id: string, rules: string | null): Model {
  const model = models.find((one) => one.id === id && (rules === null || rules === String(one.rulesVersion)));
  if (model) return model;
  throw new SimsError(
    'UNSUPPORTED_VERSION',
    `It needs version ${quote(rules)} of the rules, which this page lacks.`,
  );
}

function paramsIn(query: URLSearchParams, { params: schema }: Model): unknown {
  const given = [...query]
    .filter(([key]) => !OWN_NAMES.includes(key))
    .map(([key, text]) => {
      const name = key.replace(/^\./, '');
      return [name, typedValue(text, schema.find(name), name)] as const;
    });
  return schema.resolve(Object.fromEntries(given));
}

function requireWhole(query: URLSearchParams): void {
  const version = query.get('link');
  if (!query.has('end'))
    throw new SimsError('INVALID_ARGUMENT', 'It was cut short: the whole link ends with "&end".');
  if (version !== LINK_VERSION)
    throw new SimsError(
      'UNSUPPORTED_VERSION',
      `It is a link of version ${quote(version)}, which this page cannot read.`,
    );
}

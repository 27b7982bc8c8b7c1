import { SimsError, type Action, type Model } from '@sims/core';
import { formatNumber, matchName, quote, runsOf, suggestName, type DiceChange } from '@sims/core/internal';
import { typedValue, valueText } from '@sims/files/portable';
import { migrateLink } from './migrate-link';

// #/halloween?rules=1&link=2&seed=7&rows=2&actions=east,attack+2*3&end

const MOST_ACTIONS = 1_000_000;
/** A link says `link=2` near its start and `end` at its end, so one that was cut short is refused. */
const LINK_VERSION = '2';
/** A parameter with one of these names is written with a dot before it. */
const OWN_NAMES = ['rules', 'seed', 'actions', 'diceChanges', 'link', 'end'];

/** All that makes a run, apart from its actions. A save is one. */
export interface Start {
  readonly seed: string;
  readonly params: unknown;
  /** Of a fork. */
  readonly diceChanges?: readonly DiceChange[];
}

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
export function linkTo(
  model: Model,
  { seed, params, diceChanges = [] }: Start,
  actions?: readonly Action[],
): string {
  const query = new URLSearchParams([['seed', seed], ...changesOf(model, params)]);
  if (diceChanges.length > 0) query.set('diceChanges', JSON.stringify(diceChanges));
  if (actions) query.set('actions', packActions(actions));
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
  return [new URLSearchParams(`=${path.replace(/[&+]/g, encodeURIComponent)}`).get('')!, search];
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
  const rules = query.get('rules');
  const model = models.find((one) => one.id === id && (rules === null || rules === String(one.rulesVersion)));
  if (!model)
    throw new SimsError(
      'UNSUPPORTED_VERSION',
      `It needs version ${quote(rules)} of the rules, which this page lacks.`,
    );
  const given = [...query]
    .filter(([name]) => !OWN_NAMES.includes(name))
    .map(([key, text]) => [key.replace(/^\./, ''), text] as const)
    .map(([name, text]) => [name, typedValue(text, model.params.find(name), name)] as const);
  const [seed, actions] = [query.get('seed'), query.get('actions')];
  if (actions && seed === null)
    throw new SimsError('INVALID_ARGUMENT', 'It has actions, but no seed to take them on.');
  return {
    model,
    isBare,
    seed: seed ?? undefined,
    params: model.params.resolve(Object.fromEntries(given)),
    // The model checks them, when the run is made.
    diceChanges: typedValue(
      query.get('diceChanges') ?? '[]',
      undefined,
      'diceChanges',
    ) as Start['diceChanges'],
    actions: actions === null ? undefined : unpackActions(actions),
  };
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

/** `east,attack 2*3`. An action's own commas and stars are percent-encoded. */
export function packActions(actions: readonly Action[]): string {
  const escaped = (action: Action): string =>
    action.replace(/[%*,]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return runsOf(actions)
    .map(([action, count]) => escaped(action) + (count > 1 ? `*${count}` : ''))
    .join();
}

export function unpackActions(text: string): Action[] {
  const actions: Action[] = [];
  for (const run of text === '' ? [] : text.split(',')) {
    const [, escaped = run, count = '1'] = /^([^*]*)\*(\d+)$/.exec(run) ?? [];
    const action = escaped.replace(/%2[5ac]/g, decodeURIComponent);
    if (actions.length + Number(count) > MOST_ACTIONS)
      throw new SimsError('INVALID_ARGUMENT', `It has more than ${formatNumber(MOST_ACTIONS)} actions.`);
    for (let left = Number(count); left > 0; left--) actions.push(action);
  }
  return actions;
}

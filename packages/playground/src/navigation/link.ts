import { SimsError, type Action, type Model } from '@sims/core';
import {
  invalidArgument,
  matchName,
  modelForVersion,
  openSave,
  quote,
  saveOf,
  startSaved,
  suggestName,
  type Played,
} from '@sims/core/internal';
import { typedValue, valueText } from '@sims/files/portable';
import { migrateLink } from '../migrate';
import { packActions, packMoves, unpackActions, unpackMoves } from '../session/packed-actions';
import type { Packed } from '../session/session';
import type { Policies, Start } from '../session/setup';

// #/halloween?link=2&rules=1&seed=7&rows=2&actions=east,attack+2*3&end

/** A link says `link=2` at its start and `end` at its end, so one that was cut short is refused. */
const LINK_VERSION = '2';
/** A parameter with one of these names is written with a dot before it. */
const OWN_NAMES = [
  'rules',
  'seed',
  'actions',
  'actions.moves',
  'actions.fingerprint',
  'diceChanges',
  'link',
  'link.many',
  'link.players',
  'end',
];
const END = '&end';
/** What a sentence puts after a link, and a chat program takes for a part of it. A browser encodes some of it. */
const PUNCTUATION_AFTER_END = /&end(?:[^a-z\d&=%]|%[\da-f]{2})+$/i;
const PUNCTUATION_AFTER_PATH = /[\p{P}>]+$/u;

/** What a link says. */
export interface Link extends Omit<Played, 'actions'> {
  readonly model: Model;
  /** Nothing at all follows the model's name. */
  readonly isBare: boolean;
  readonly seed: string | undefined;
  /** Complete and valid. */
  readonly params: unknown;
  readonly diceChanges: Start['diceChanges'];
  /** Nothing, if it leaves that to the page. */
  readonly policies?: Start['policies'];
  readonly actions: readonly Action[] | undefined;
  /** What Run many is to show. Only that reads it. */
  readonly many?: string | undefined;
}

/**
 * The part of an address from its `#` on. Without `actions` it leads to the run's start. Given a save and its own
 * actions, it has the save's moves and fingerprint too.
 */
export function linkTo(model: Model, start: Start | (Start & Played), actions?: readonly Action[]): string {
  if (!actions) return linkToPacked(model, start);
  const packed = packActions(actions);
  if (!isSave(start) || packActions(start.actions) !== packed)
    return linkToPacked(model, start, { actions: packed });
  return linkToPacked(model, start, {
    actions: packed,
    moves: packMoves(start.moves),
    fingerprint: start.fingerprint,
  });
}

/** A run has `actions` too, as a method. */
function isSave(start: Start): start is Start & Played {
  return 'actions' in start && Array.isArray(start.actions);
}

/** As `linkTo`, from a session's progress. */
export function linkToPacked(
  model: Model,
  { seed, params, diceChanges = [], policies }: Start,
  played?: Packed,
): string {
  const query = new URLSearchParams([['seed', seed], ...changesOf(model, params)]);
  if (diceChanges.length > 0) query.set('diceChanges', JSON.stringify(diceChanges));
  if (policies) query.set('link.players', policiesText(model, policies));
  const link = linkOf(model, query);
  return played ? withPlayed(link, played) : link;
}

/** As `x:best,o:search`. It is empty where people play every side. */
function policiesText({ players }: Model, policies: Policies): string {
  const played = players.filter((player) => Object.hasOwn(policies, player));
  return played.map((player) => `${player}:${policies[player]!}`).join();
}

function parsePolicies(text: string | null): Policies | undefined {
  if (text === null) return undefined;
  const parts = text === '' ? [] : text.split(/,(?=\w+:)/);
  const pairs = parts.map((part) => {
    const [player, ...name] = part.split(':');
    return [player!, name.join(':')] as const;
  });
  return Object.fromEntries(pairs);
}

/** Whether a link to a run has these policies play. */
export function isPlayedBy(link: string, model: Model, policies: Policies): boolean {
  const [, search] = partsOf(link);
  return new URLSearchParams(search).get('link.players') === policiesText(model, policies);
}

/** Adds what has been played to the link to a run's start. */
export function withPlayed(link: string, { actions, moves, fingerprint }: Packed): string {
  const query = new URLSearchParams({ actions });
  if (moves) query.set('actions.moves', moves);
  if (fingerprint) query.set('actions.fingerprint', fingerprint);
  return `${link.slice(0, -END.length)}&${textOf(query)}${END}`;
}

/** Adds what Run many is to show to the link to a run's start. */
export function withMany(link: string, many: string): string {
  return `${link.slice(0, -END.length)}&${textOf(new URLSearchParams({ 'link.many': many }))}${END}`;
}

/** The link to a new run with these parameters, and a seed of the page's choice. */
export function linkToNew(model: Model, params: unknown): string {
  return linkOf(model, new URLSearchParams(changesOf(model, params)));
}

function changesOf(model: Model, params: unknown): string[][] {
  return Object.entries(model.params.changes(model.params.resolve(params))).map(([name, value]) => [
    // Cut after its third letter, `&endurance` would look like the seal.
    OWN_NAMES.includes(name) || name.startsWith('end') ? `.${name}` : name,
    valueText(value, model.params.find(name)),
  ]);
}

function linkOf(model: Model, parts: URLSearchParams): string {
  const query = new URLSearchParams([
    ['link', LINK_VERSION],
    ['rules', String(model.rulesVersion)],
    ...parts,
  ]);
  return `${pathOf(model)}?${textOf(query)}${END}`;
}

function textOf(query: URLSearchParams): string {
  // Markdown would take the stars for emphasis.
  return query.toString().replaceAll('%2C', ',').replaceAll('*', '%2A');
}

/** The link to a model's page, at no run in particular. */
export function pathOf({ id }: Model): string {
  return `#/${encodeURIComponent(id)}`;
}

/** The id of the one of `models` that a link names, whatever else it says. */
export function idIn(hash: string, models: readonly Model[]): string | undefined {
  const [path] = partsOf(hash);
  const ids = models.map(({ id }) => id);
  return ids.includes(path)
    ? path
    : (matchName(path, ids) ?? matchName(path.replace(PUNCTUATION_AFTER_PATH, ''), ids));
}

/** The seed of a link to a run. */
export function seedIn(link: string): string {
  const [, search] = partsOf(link);
  return new URLSearchParams(search).get('seed') ?? '';
}

function partsOf(hash: string): [path: string, search: string] {
  const [, path = '', search = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  return [decodePath(path), search.replace(PUNCTUATION_AFTER_END, END)];
}

/** Unlike `decodeURIComponent`, `URLSearchParams` does not throw at a stray `%`. */
function decodePath(path: string): string {
  const value = path.replace(/[&+]/g, encodeURIComponent);
  return new URLSearchParams(`path=${value}`).get('path')!;
}

/**
 * Reads the part of an address from its `#` on. Nothing for the home page. Throws a `SimsError` that names the fault,
 * such as more than 1,000,000 actions. `actions.moves=4-3` makes one move of the 3 actions after the first 4.
 */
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
  if (twice) throw invalidArgument(`It gives ${quote(twice[0])} twice.`);
  const rules = query.get('rules');
  const model = modelWithRules(models, id, rules);
  const seed = query.get('seed');
  const actions = query.get('actions');
  if (actions && seed === null) throw invalidArgument('It has actions, but no seed to take them on.');
  // The model checks them, when the run is made.
  const diceChanges = typedValue(query.get('diceChanges') ?? '[]', undefined, 'diceChanges');
  const moves = query.get('actions.moves');
  const said = {
    seed: seed ?? undefined,
    params: paramsIn(query, model),
    diceChanges: diceChanges as Start['diceChanges'],
    actions: actions === null ? undefined : unpackActions(actions),
    moves: moves === null ? undefined : unpackMoves(moves),
    fingerprint: query.get('actions.fingerprint') ?? undefined,
  };
  const isCurrent = rules === null || Number(rules) === model.rulesVersion;
  const current = isCurrent ? said : upgraded(said, model, Number(rules));
  const policies = parsePolicies(query.get('link.players'));
  const many = query.get('link.many') ?? undefined;
  return { ...current, model, isBare, many, policies, params: resolved(current, model) };
}

type Said = Omit<Link, 'model' | 'isBare'>;

function modelWithRules(models: readonly Model[], id: string, rules: string | null): Model {
  const versions = models.filter((model) => model.id === id);
  if (rules === null) return versions[0]!;
  const model = /^[1-9]\d*$/.test(rules) ? modelForVersion(Number(rules), versions) : undefined;
  if (model) return model;
  throw new SimsError(
    'UNSUPPORTED_VERSION',
    `It needs version ${quote(rules)} of the rules, which this page lacks.`,
  );
}

/** What a link of an earlier version says, under the model's own. */
function upgraded(said: Said, model: Model, rulesVersion: number): Said {
  const { seed = '', actions = [], diceChanges = [], moves } = said;
  const params = nested(said.params as object);
  const old = saveOf({ model: model.id, rulesVersion, seed, params, actions, diceChanges, moves });
  const { save } = openSave(old, [model]);
  return {
    seed: said.seed,
    params: save.params,
    diceChanges: save.diceChanges,
    actions: said.actions && save.actions,
    moves: save.moves,
  };
}

/** Values by dotted name as tables within tables, which is how a save has them. */
function nested(values: object): object {
  const whole = Object.create(null) as Record<string, unknown>;
  for (const [name, value] of Object.entries(values)) {
    const parts = name.split('.');
    const last = parts.pop()!;
    let table = whole;
    for (const part of parts) {
      table[part] = Object.assign(Object.create(null), table[part]);
      table = table[part] as Record<string, unknown>;
    }
    table[last] = value;
  }
  return { ...whole };
}

/** Only a link that the page wrote has a fingerprint, so in that an unknown parameter is no slip of the hand. */
function resolved({ params, fingerprint }: Said, model: Model): unknown {
  const resolve = (): unknown => model.params.resolve(params);
  return fingerprint === undefined ? resolve() : startSaved(model.id, resolve);
}

function paramsIn(query: URLSearchParams, { params: schema }: Model): object {
  const given = [...query]
    .filter(([key]) => !OWN_NAMES.includes(key))
    .map(([key, text]) => {
      const name = key.replace(/^\./, '');
      return [name, typedValue(text, schema.find(name), name)] as const;
    });
  return Object.fromEntries(given);
}

function requireWhole(query: URLSearchParams): void {
  const version = query.get('link');
  if (!query.has('end')) throw invalidArgument('It was cut short: the whole link ends with "&end".');
  if (version !== LINK_VERSION)
    throw new SimsError(
      'UNSUPPORTED_VERSION',
      `It is a link of version ${quote(version)}, which this page cannot read.`,
    );
}

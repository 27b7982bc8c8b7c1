import { formatNumber, matchName, quote, SimsError, suggestName, type Action, type Model } from '@sims/core';
import { valueText } from '@sims/terminal/portable';
import { valueOf } from '../value-of';

// #/halloween?rules=1&seed=7&rows=2&actions=east,attack+2*3

const MOST_ACTIONS = 1_000_000;
const OWN_NAMES = ['rules', 'seed', 'actions'];

export interface Link {
  readonly model: Model;
  /** Nothing at all follows the model's name. */
  readonly isBare: boolean;
  readonly seed: string | undefined;
  /** Complete and valid. */
  readonly params: unknown;
  readonly actions: readonly Action[] | undefined;
}

export function linkTo(model: Model, seed: string, params: unknown, actions?: readonly Action[]): string {
  const changes = Object.entries(model.params.changes(params)).map(([name, value]) => [
    name,
    valueText(value),
  ]);
  const query = new URLSearchParams([['rules', String(model.rulesVersion)], ['seed', seed], ...changes]);
  if (actions) query.set('actions', packActions(actions));
  // Markdown would take the stars for emphasis, and a chat program a last full stop for its own.
  return `#/${model.id}?${query.toString().replaceAll('%2C', ',').replaceAll('*', '%2A').replace(/\.$/, '%2E')}`;
}

/** Nothing for the home page. Throws a `SimsError` that names the fault. */
export function parseLink(hash: string, models: readonly Model[]): Link | undefined {
  const [, path = '', search = ''] = /^#?\/?([^?]*?)\/?(?:\?(.*))?$/s.exec(hash) ?? [];
  if (path === '') return undefined;
  const ids = models.map(({ id }) => id);
  const id = matchName(path, ids);
  if (!id) throw new SimsError('UNKNOWN_MODEL', `There is no page ${quote(path)}. ${suggestName(path, ids)}`);

  const query = new URLSearchParams(search);
  const rules = query.get('rules');
  const model = models.find((one) => one.id === id && (rules === null || rules === String(one.rulesVersion)));
  if (!model)
    throw new SimsError(
      'UNSUPPORTED_VERSION',
      `It needs version ${quote(rules)} of the rules, which this page lacks.`,
    );
  const given = [...query]
    .filter(([name]) => !OWN_NAMES.includes(name))
    .map(([name, text]) => [name, valueOf(model.params, name, text)] as const);
  const [seed, actions] = [query.get('seed'), query.get('actions')];
  if (actions && seed === null)
    throw new SimsError('INVALID_ARGUMENT', 'It has actions, but no seed to take them on.');
  return {
    model,
    isBare: search === '',
    seed: seed ?? undefined,
    params: model.params.resolve(Object.fromEntries(given)),
    actions: actions === null ? undefined : unpackActions(actions),
  };
}

/** `east,attack 2*3`. */
export function packActions(actions: readonly Action[]): string {
  const runs: [Action, number][] = [];
  for (const action of actions) {
    const last = runs.at(-1);
    if (last?.[0] === action) last[1]++;
    else runs.push([action, 1]);
  }
  return runs.map(([action, count]) => (count > 1 ? `${action}*${count}` : action)).join();
}

export function unpackActions(text: string): Action[] {
  const actions: Action[] = [];
  for (const run of text === '' ? [] : text.split(',')) {
    const [, action = run, count = '1'] = /^([^*]*)\*(\d+)$/.exec(run) ?? [];
    if (actions.length + Number(count) > MOST_ACTIONS)
      throw new SimsError('INVALID_ARGUMENT', `It has more than ${formatNumber(MOST_ACTIONS)} actions.`);
    for (let left = Number(count); left > 0; left--) actions.push(action);
  }
  return actions;
}

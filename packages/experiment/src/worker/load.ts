import { messageOf, SimsError, type Model } from '@sims/core';
import type { Code, ModelFacts } from '../threads/protocol';

const modules = new Map<string, Record<string, unknown>>();

/** Imports a module, and gives its export if that suits its role. */
export async function load(code: Code): Promise<unknown> {
  const { url, name, role } = code;
  try {
    modules.set(url, (await import(url)) as Record<string, unknown>);
  } catch (cause) {
    throw new SimsError('INVALID_MODEL', `Cannot load ${name}: ${messageOf(cause)}`, { cause });
  }
  const value = loaded(code);
  if (typeof value === 'function') return value;
  if (role === 'policy')
    throw new SimsError(
      'INVALID_FILE',
      `${name} must export a policy by default: function* (game, rng) { yield … }`,
    );
  if (role === 'model' && typeof (value as Partial<Model> | undefined)?.create === 'function') return value;
  const wanted = role === 'model' ? 'a model, or a function (params, rng) => metrics' : 'a function';
  throw new SimsError('INVALID_MODEL', `${name} must export by default ${wanted}.`);
}

/** The export of some code that has been through `load`. */
export function loaded({ url, exportName = 'default' }: Code): unknown {
  return modules.get(url)![exportName];
}

export function factsOf(value: unknown): ModelFacts | undefined {
  if (typeof value === 'function') return undefined;
  const { id, rulesVersion, params, metrics, policies } = value as Model;
  const versions = Object.entries(policies).map(([name, { version, earlier = [] }]) => [
    name,
    [version, ...earlier.map((policy) => policy.version)],
  ]);
  const facts = {
    id,
    rulesVersion,
    params: params.spec,
    metrics,
    policies: Object.fromEntries(versions) as object,
  };
  return JSON.parse(JSON.stringify(facts)) as ModelFacts;
}

import type { Model } from '@sims/core';
import { importModule } from '@sims/files';
import { keyOf, type Code, type ModelFacts } from '../threads/protocol';

const exported = new Map<string, unknown>();

/** Imports a module, and gives its export if that suits its role. */
export async function load(code: Code): Promise<unknown> {
  const { url, name, role, exportName } = code;
  const wanted = role === 'model' ? 'model or function' : role === 'policy' ? role : 'function';
  exported.set(keyOf(code), await importModule({ url, name, role: wanted, exportName }));
  return loaded(code);
}

/** The export of some code that has been through `load`. */
export function loaded(code: Code): unknown {
  return exported.get(keyOf(code));
}

export function factsOf(value: unknown): ModelFacts | undefined {
  if (typeof value === 'function') return undefined;
  const { id, rulesVersion, params, metrics, policies, show, presets } = value as Model;
  const versions = Object.entries(policies).map(([name, { version }]) => [name, version]);
  const facts = {
    id,
    rulesVersion,
    params: params.spec,
    metrics,
    paramNames: params.list().flatMap(({ name, value }) => (typeof value === 'object' && value ? [] : name)),
    presets: Object.fromEntries(Object.entries(presets).map(([name, preset]) => [name, preset.params])),
    hasScene: show.scene !== undefined,
    stepName: show.stepName,
    policies: Object.fromEntries(versions) as object,
  };
  return JSON.parse(JSON.stringify(facts)) as ModelFacts;
}

export function isGenerator(value: unknown): boolean {
  return Object.prototype.toString.call(value).endsWith('GeneratorFunction]');
}

import type { Model } from '@sims/core';
import { overlay } from '@sims/core/internal';
import { valueAt, without, withValue } from './param-values';

type Presets = Pick<Model, 'params' | 'presets'>;

/**
 * A draft with a preset laid over it. What an earlier preset put there goes back to its default, and what the user
 * put there stays. An earlier one is `last`, or any that holds in full.
 */
export function withPreset(
  { params: schema, presets }: Presets,
  draft: unknown,
  chosen: string,
  last?: string,
): unknown {
  const holds = ([name, value]: [string, unknown]): boolean => textOf(valueAt(draft, name)) === textOf(value);
  const leftOver = Object.entries(presets).flatMap(([preset, { params }]) => {
    const changes = Object.entries(schema.changes(schema.resolve(params)));
    return preset === last || changes.every(holds) ? changes.filter(holds) : [];
  });
  let own = draft;
  for (const [name] of leftOver) own = withDefault(own, name, schema.defaults);
  return overlay(schema.spec, own, presets[chosen]!.params);
}

function textOf(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Takes away the whole of an entry that the defaults lack, since a part of one would not be valid. */
function withDefault(draft: unknown, name: string, defaults: unknown): unknown {
  const parts = name.split('.');
  for (let length = 1; length <= parts.length; length++) {
    const outer = parts.slice(0, length).join('.');
    const usual = valueAt(defaults, outer);
    if (usual === undefined) return without(draft, outer);
    if (usual === null) return withValue(draft, outer, null);
  }
  return withValue(draft, name, valueAt(defaults, name));
}

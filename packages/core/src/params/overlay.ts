import { SimsError } from '../sims-error';
import { matchName, quote, suggestName } from '../text';
import { isTable, joinName, ownValue, type GroupSpec, type ParamSpec, type TableSpec } from './spec';

/** Never all digits, which an object would reorder, and never `__proto__`. */
const KIND_NAME = /^\p{L}[\p{L}\p{M}\p{N}_-]{0,39}$/u;

/**
 * Lays `patch` over `base`, changing neither. It settles names: dotted ones are unfolded, kinds are matched
 * in any letter case, and unknown ones are refused. Values are left for the validator to judge.
 */
export function overlay(spec: ParamSpec, base: unknown, patch: unknown, name = ''): unknown {
  if (patch === undefined) return base;
  if (spec.kind === 'list' && Array.isArray(patch)) {
    return patch.map((item, index) => overlay(spec.item, undefined, item, joinName(name, index)));
  }
  if (spec.kind !== 'group' && spec.kind !== 'table') return patch;
  // In YAML, a heading with every line under it commented out reads as null.
  if (patch === null && !spec.nullable && base !== undefined) return base;
  if (!isTable(patch)) return patch;

  const merged = { ...(isTable(base) ? base : startingPoint(spec)) };
  for (const key of Object.keys(patch)) {
    const dot = key.indexOf('.');
    const head = dot < 0 ? key : key.slice(0, dot);
    const part = spec.kind === 'group' ? fieldName(spec, head, name) : kindName(spec, merged, head, name);
    const partSpec = spec.kind === 'group' ? spec.fields[part]! : spec.entry;
    const partName = joinName(name, part);
    if (dot >= 0 && partSpec.kind !== 'group' && partSpec.kind !== 'table') {
      throw unknownParam(joinName(name, key), `${partName} is set as a whole.`);
    }
    const value = dot < 0 ? patch[key] : { [key.slice(dot + 1)]: patch[key] };
    const result = overlay(partSpec, ownValue(merged, part), value, partName);
    if (result !== undefined) merged[part] = result;
  }
  return spec.kind === 'table' && !spec.ordered ? inFixedOrder(spec, merged) : merged;
}

/** The value that a spec has when nothing is given. */
export function defaultOf(spec: ParamSpec): unknown {
  if (spec.default === null || (spec.optional && spec.default === undefined)) return spec.default;
  if (spec.kind === 'group' || spec.kind === 'table') return startingPoint(spec);
  return overlay(spec, undefined, spec.default);
}

function startingPoint(spec: GroupSpec | TableSpec): Record<string, unknown> {
  const fields = spec.kind === 'group' ? Object.entries(spec.fields) : [];
  const parts = fields.map(([name, field]) => [name, defaultOf(field)] as const);
  const base = Object.fromEntries(parts.filter(([, value]) => value !== undefined));
  return overlay(spec, base, spec.default ?? undefined) as Record<string, unknown>;
}

function fieldName(spec: GroupSpec, name: string, parent: string): string {
  if (Object.hasOwn(spec.fields, name)) return name;
  throw unknownParam(joinName(parent, name), suggestName(name, Object.keys(spec.fields)));
}

function kindName(spec: TableSpec, entries: object, name: string, parent: string): string {
  if (Object.hasOwn(entries, name)) return name;
  const known = matchName(name, spec.names ?? Object.keys(entries));
  if (known !== undefined) return known;
  if (spec.names) throw unknownParam(joinName(parent, name), suggestName(name, spec.names));
  const newName = kindKey(name);
  const problem = problemOfKindKey(newName);
  if (problem) throw unknownParam(joinName(parent, name), problem);
  return newName;
}

/** Why a table cannot have an entry under this key, if it cannot. */
export function problemOfKindKey(key: string): string | undefined {
  if (!KIND_NAME.test(key)) return 'A new name is a letter and up to 39 more letters, digits, - or _.';
  return key in Object.prototype || key === 'prototype' ? 'That name is reserved.' : undefined;
}

/** Models draw from a table by position, so the order in which a user wrote new kinds must not matter. */
function inFixedOrder(spec: TableSpec, entries: Record<string, unknown>): Record<string, unknown> {
  const names = new Set([...builtInKinds(spec), ...Object.keys(entries).sort()]);
  const present = [...names].filter((name) => name in entries);
  return Object.fromEntries(present.map((name) => [name, entries[name]]));
}

export function builtInKinds(spec: TableSpec): readonly string[] {
  return spec.names ?? Object.keys(spec.default ?? {}).map(kindKey);
}

/** `giantRat` for `GiantRat`, and `bat` for `BAT`. */
export function kindKey(name: string): string {
  return name === name.toUpperCase() ? name.toLowerCase() : name.charAt(0).toLowerCase() + name.slice(1);
}

function unknownParam(name: string, advice: string): SimsError {
  return new SimsError('UNKNOWN_PARAM', `There is no parameter ${quote(name)}. ${advice}`, { param: name });
}

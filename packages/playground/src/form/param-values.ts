import { findSpec, isTable, type ParamSpec } from '@sims/core/internal';

// Values by dotted name. Unlike a parameter's own name, one may lead into a list: `party.0`.

export const isWithin = (name: string, outer: string): boolean => `${name}.`.startsWith(`${outer}.`);

/** `['walls.fence', 'x']` for `walls.fence.x`. */
export function splitName(name: string): [parent: string, part: string] {
  const dot = name.lastIndexOf('.');
  return [name.slice(0, Math.max(dot, 0)), name.slice(dot + 1)];
}

const partsOf = (name: string): string[] => (name === '' ? [] : name.split('.'));

export function specAt(root: ParamSpec, name: string): ParamSpec | undefined {
  let spec: ParamSpec | undefined = root;
  for (const part of partsOf(name)) spec = spec?.kind === 'list' ? spec.item : spec && findSpec(spec, part);
  return spec;
}

export function valueAt(values: unknown, name: string): unknown {
  let value = values;
  for (const part of partsOf(name)) {
    if (typeof value !== 'object' || !value || !Object.hasOwn(value, part)) return undefined;
    value = (value as Record<string, unknown>)[part];
  }
  return value;
}

/** The names of a table's entries, or of a list's items. */
export function namesAt(values: unknown, name: string): string[] {
  const value = valueAt(values, name);
  return typeof value === 'object' && value ? Object.keys(value) : [];
}

/** A copy with another value under one name. */
export function withValue(values: unknown, name: string, value: unknown): unknown {
  if (name === '') return value;
  const [parentName, part] = splitName(name);
  const parent = valueAt(values, parentName) ?? {};
  if (Array.isArray(parent)) return withValue(values, parentName, parent.toSpliced(Number(part), 1, value));
  // A table that is being edited as text has no parts yet.
  return isTable(parent) ? withValue(values, parentName, { ...parent, [part]: value }) : values;
}

/** A copy without one name. The later items of a list move up. */
export function without(values: unknown, name: string): unknown {
  const [parentName, part] = splitName(name);
  const parent = valueAt(values, parentName);
  if (Array.isArray(parent)) return withValue(values, parentName, parent.toSpliced(Number(part), 1));
  if (!isTable(parent)) return values;
  return withValue(
    values,
    parentName,
    Object.fromEntries(Object.entries(parent).filter(([key]) => key !== part)),
  );
}

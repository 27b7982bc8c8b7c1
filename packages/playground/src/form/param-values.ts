import type { ParamEntry, ParamSchema, ParamSpec } from '@sims/core/internal';

// Parameters as the page edits them: by dotted names, and by replacing a value, where a layer would merge with it.

type Values = Readonly<Record<string, unknown>>;

export const isWithin = (name: string, outer: string): boolean => `${name}.`.startsWith(`${outer}.`);

export const hasParts = ({ kind }: ParamSpec): boolean => kind === 'table' || kind === 'group';

export function valueAt(params: unknown, name: string): unknown {
  let value = params;
  for (const part of name.split('.')) {
    if (!value || !Object.hasOwn(value, part)) return undefined;
    value = (value as Values)[part];
  }
  return value;
}

/** `params` with other values under some names. `undefined` gives a name its default, or removes a kind that was added. */
export function replaced(schema: ParamSchema<unknown>, params: unknown, values: Values): unknown {
  const kept = Object.entries(schema.changes(params)).filter(
    ([name]) => !Object.keys(values).some((outer) => isWithin(name, outer)),
  );
  const given = Object.entries(values).filter(([, value]) => value !== undefined);
  return schema.resolve(Object.fromEntries(kept), Object.fromEntries(given));
}

/** A field for each value. A table that is empty by default stays one field when it is filled, so that it can be emptied again. */
export function fieldsOf(schema: ParamSchema<unknown>, params: unknown): ParamEntry[] {
  const wholes = schema
    .list(schema.defaults, { withUnset: true })
    .filter(({ spec }) => hasParts(spec))
    .map((entry) => ({ ...entry, value: valueAt(params, entry.name) }));
  const entries = schema.list(params, { withUnset: true });
  return [...new Set(entries.map((entry) => wholes.find(({ name }) => isWithin(entry.name, name)) ?? entry))];
}

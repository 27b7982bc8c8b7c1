import { capitalize, findSpec, isTable, kindKey, type ParamSpec } from '@sims/core/internal';

/** `caveBear` for `Cave Bear`, and `drOBrien` for `Dr. O'Brien`: a name as people write it, as a table has it. */
export function keyOf(name: string): string {
  const words = name.replace(/['’]/g, '').match(/[\p{L}\p{M}\p{N}_-]+/gu) ?? [];
  const [first = '', ...rest] = words.map(kindKey);
  return first + rest.map(capitalize).join('');
}

/** A value that was typed as text, with keys for the names of several words in each of its tables. */
export function withKeys(value: unknown, spec: ParamSpec | undefined): unknown {
  if (!spec || !isTable(value)) return value;
  const entries = Object.entries(value).map(([name, part]) => {
    // Two spellings of one name stay two, for the schema to refuse.
    const needsKey = spec.kind === 'table' && /\s/.test(name) && !Object.hasOwn(value, keyOf(name));
    const key = needsKey ? keyOf(name) : name;
    return [key, withKeys(part, findSpec(spec, key))];
  });
  return Object.fromEntries(entries);
}

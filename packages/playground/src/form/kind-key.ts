import { findSpec, type ParamSpec } from '@sims/core/internal';

/** `caveBear` for `Cave Bear`: a name as a story shows it, as a table has it. */
export function kindKey(name: string): string {
  const words = name.trim();
  if (!/\s/.test(words)) return words;
  return words.toLowerCase().replace(/\s+(.)/gu, (_, letter: string) => letter.toUpperCase());
}

/** A typed value, with `kindKey` for the names in each of its tables. */
export function withKindKeys(value: unknown, spec: ParamSpec | undefined): unknown {
  if (!spec || typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const keyOf = (name: string): string =>
    // Two spellings of one name stay two, for the schema to refuse.
    spec.kind === 'table' && !Object.hasOwn(value, kindKey(name)) ? kindKey(name) : name;
  return Object.fromEntries(
    Object.entries(value).map(([name, part]) => [keyOf(name), withKindKeys(part, findSpec(spec, name))]),
  );
}

import { isTable, overlay, type ParamSpec } from '@sims/core/internal';
import { namesAt } from './param-values';
import { canBeEmpty, emptyValue } from './shapes';

/** Something to begin with, for a parameter that has just been given a place in `draft`. It is never empty. */
export function newValue(spec: ParamSpec, draft: unknown): unknown {
  const usual = spec.default ?? undefined;
  switch (spec.kind) {
    case 'integer':
    case 'number':
      return usual ?? Math.min(Math.max(1, spec.min ?? -Infinity), spec.max ?? Infinity);
    case 'boolean':
      return usual ?? false;
    case 'text':
      return usual ?? (spec.namesFrom && namesAt(draft, spec.namesFrom)[0]) ?? '';
    case 'choice':
      return usual ?? spec.choices[0];
    case 'list': {
      const items = Array.from({ length: spec.minLength ?? 0 }, () => newValue(spec.item, draft));
      return overlay(spec, items, usual);
    }
    case 'table':
      return overlay(spec, {}, usual);
    case 'group': {
      const parts = Object.entries(spec.fields).map(([name, field]) => {
        const staysEmpty = canBeEmpty(field) && (field.default ?? undefined) === undefined;
        return [name, staysEmpty ? emptyValue(field) : newValue(field, draft)] as const;
      });
      return overlay(spec, Object.fromEntries(parts.filter(([, value]) => value !== undefined)), usual);
    }
  }
}

/** A kind to be changed into another. Optional texts, such as its plural or its letter, belong to the original alone. */
export function copyOfKind(spec: ParamSpec, original: unknown): unknown {
  if (spec.kind !== 'group' || !isTable(original)) return original;
  const isOwnWord = (field: ParamSpec | undefined): boolean => field?.kind === 'text' && canBeEmpty(field);
  return Object.fromEntries(Object.entries(original).filter(([name]) => !isOwnWord(spec.fields[name])));
}

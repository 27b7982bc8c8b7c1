import { SimsError } from '@sims/core';
import { findSpec, isTable, joinName, type ParamSchema, type ParamSpec } from '@sims/core/internal';
import { typedValue } from '@sims/files/portable';
import { withKeys } from './kind-key';
import { messageAt, placeOf } from './messages';
import { valueAt, withValue } from './param-values';
import { hasParts } from './shapes';

// A draft has the shape of a model's parameters. Any part of it may still be the text that was typed for it.

/** `0,5`, but not `1,500`, which may have been meant either way. */
const DECIMAL_COMMA = /^\s*[+-]?(?![1-9]\d{0,2},\d{3}\s*$)\d*,\d+\s*$/;

export interface Validation {
  /** If nothing is wrong. */
  readonly params?: unknown;
  /** By the field or section that each belongs in. One that belongs in none is under ''. */
  readonly errors: Readonly<Record<string, string>>;
}

/** A schema stops at its first fault, so each faulty value is put back as in `valid`, and the rest are checked again. */
export function validateDraft(schema: ParamSchema<unknown>, draft: unknown, valid: unknown): Validation {
  const errors: Record<string, string> = {};
  let rest = draft;
  for (;;) {
    try {
      const params = resolveDraft(schema, rest);
      return rest === draft ? { params, errors } : { errors };
    } catch (error) {
      if (!(error instanceof SimsError)) throw error;
      const place = placeOf(schema.spec, draft, error.param ?? '');
      if (Object.hasOwn(errors, place)) return { errors };
      errors[place] = messageAt(schema.spec, place, error);
      const validValue = valueAt(valid, place);
      if (place === '' || validValue === undefined) return { errors };
      rest = withValue(rest, place, validValue);
    }
  }
}

/** Throws at the first fault. */
export function resolveDraft(schema: ParamSchema<unknown>, draft: unknown): unknown {
  return schema.resolve(read(draft, schema.spec, ''));
}

/** Reads the texts that a schema does not. */
function read(value: unknown, spec: ParamSpec | undefined, name: string): unknown {
  if (!spec) return value;
  if (typeof value === 'string') return readText(value, spec, name);
  if (Array.isArray(value) && spec.kind === 'list')
    return value.map((item, index) => read(item, spec.item, joinName(name, index)));
  if (!isTable(value)) return value;
  const parts = Object.entries(value).map(([key, part]) => [
    key,
    read(part, findSpec(spec, key), joinName(name, key)),
  ]);
  return Object.fromEntries(parts);
}

function readText(text: string, spec: ParamSpec, name: string): unknown {
  // In many countries, a phone's number pad has no point.
  if (spec.kind === 'number' && DECIMAL_COMMA.test(text)) return text.replace(',', '.');
  if (!hasParts(spec)) return text;
  if (text.trim() === '' && !spec.nullable) return spec.kind === 'list' ? [] : {};
  return withKeys(typedValue(text, spec, name), spec);
}

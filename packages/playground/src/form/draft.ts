import { SimsError } from '@sims/core';
import type { ParamSchema, ParamSpec } from '@sims/core/internal';
import { typedValue } from '@sims/files/portable';
import { withKindKeys } from './kind-key';
import { fieldsOf, hasParts, isWithin, replaced } from './param-values';

/** What has been typed, by dotted name. */
export type Draft = Readonly<Record<string, string>>;

export interface Validation {
  /** If nothing is wrong. */
  readonly params?: unknown;
  /** By the field that each belongs beside. One that belongs to none is under ''. */
  readonly errors: Readonly<Record<string, string>>;
}

/** A schema stops at its first fault, so each faulty field is set aside and the rest are checked again. */
export function validateDraft(schema: ParamSchema<unknown>, base: unknown, draft: Draft): Validation {
  const names = fieldsOf(schema, base).map(({ name }) => name);
  const errors: Record<string, string> = {};
  for (;;) {
    try {
      const typed = Object.entries(draft)
        .filter(([name]) => !(name in errors))
        .map(([name, text]) => [name, valueOf(text, schema.find(name), name)] as const);
      const params = replaced(schema, base, Object.fromEntries(typed));
      return Object.keys(errors).length === 0 ? { params, errors } : { errors };
    } catch (error) {
      if (!(error instanceof SimsError)) throw error;
      const at = error.param ?? '';
      const near = names.filter((name) => isWithin(at, name) || isWithin(name, at));
      const field = near.find((name) => name in draft) ?? near[0] ?? '';
      if (field in errors) return { errors };
      errors[field] = error.message;
    }
  }
}

/** An empty field gives nothing, where a parameter can do without a value. */
function valueOf(text: string, spec: ParamSpec | undefined, name: string): unknown {
  const canBeUnset = spec && (spec.optional === true || (hasParts(spec) && !spec.nullable));
  return canBeUnset && text === '' ? undefined : withKindKeys(typedValue(text, spec, name), spec);
}

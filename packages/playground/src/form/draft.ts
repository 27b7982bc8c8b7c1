import { SimsError, type ParamSchema } from '@sims/core';
import { typedValue } from '@sims/files/portable';

/** What has been typed, by dotted name. */
export type Draft = Readonly<Record<string, string>>;

export interface Verdict {
  /** If nothing is wrong. */
  readonly params?: unknown;
  /** By the field that each belongs beside. One that belongs to none is under ''. */
  readonly errors: Readonly<Record<string, string>>;
}

/** A schema stops at its first fault, so each faulty field is set aside and the rest are judged again. */
export function judge(schema: ParamSchema<unknown>, base: unknown, draft: Draft): Verdict {
  const names = schema.list(base, { withUnset: true }).map(({ name }) => name);
  const errors: Record<string, string> = {};
  for (;;) {
    try {
      const typed = Object.entries(draft).filter(
        ([name, text]) => !(name in errors) && !(text === '' && schema.find(name)?.optional),
      );
      const params = schema.resolve(
        base,
        Object.fromEntries(typed.map(([name, text]) => [name, typedValue(text, schema.find(name), name)])),
      );
      return Object.keys(errors).length === 0 ? { params, errors } : { errors };
    } catch (error) {
      if (!(error instanceof SimsError)) throw error;
      const at = error.param ?? '';
      const near = names.filter((name) => `${at}.`.startsWith(`${name}.`) || name.startsWith(`${at}.`));
      const field = near.find((name) => name in draft) ?? near[0] ?? '';
      if (field in errors) return { errors };
      errors[field] = error.message;
    }
  }
}

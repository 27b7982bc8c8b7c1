import type { GroupSpec, ListSpec, NumberSpec, ParamSpec, TableSpec } from '@sims/core/internal';

// The shapes of parameter that the form tells apart.

/** A group with no more values than this, such as a range, needs no section of its own. */
const MOST_INLINE = 2;
/** A group with more values than this, all of them optional, shows only those that are given. */
const MOST_LEFT_EMPTY = 4;

export const isNumber = (spec: ParamSpec): spec is NumberSpec =>
  spec.kind === 'integer' || spec.kind === 'number';

export type Whole = GroupSpec | ListSpec | TableSpec;

export const hasParts = (spec: ParamSpec): spec is Whole =>
  spec.kind === 'group' || spec.kind === 'list' || spec.kind === 'table';

export const canBeEmpty = (spec: ParamSpec): boolean => spec.nullable === true || spec.optional === true;

/** What stands for no value. */
export const emptyValue = (spec: ParamSpec): null | undefined => (spec.nullable ? null : undefined);

/** Whether the fields of a group's part stand among its parent's. */
export function isInline(spec: ParamSpec): spec is GroupSpec {
  if (spec.kind !== 'group' || canBeEmpty(spec)) return false;
  const fields = Object.values(spec.fields);
  return fields.length > 0 && fields.length <= MOST_INLINE && !fields.some(hasParts);
}

export function isSparse(spec: GroupSpec): boolean {
  const fields = Object.values(spec.fields);
  return fields.length > MOST_LEFT_EMPTY && fields.every((field) => field.optional && !hasParts(field));
}

import { findSpec, isPolicyName, matchName, type ParamSpec } from '@sims/core/internal';

/** The spec of a name that can be varied. */
export function specOfVaried(root: ParamSpec | undefined, name: string): ParamSpec | undefined {
  const own = root && findSpec(root, name);
  const isName = isPolicyName(name) || (name === 'preset' && root && !own);
  return isName ? { kind: 'text', meaning: `The ${name}` } : own;
}

/** The one of `varied` that is the same parameter as `name`. With a schema, the names of kinds have many spellings. */
export function variedAs(
  name: string,
  varied: readonly string[],
  root: ParamSpec | undefined,
): string | undefined {
  const spec = root && findSpec(root, name);
  if (!spec) return varied.find((other) => other === name);
  return varied.find((other) => matchName(name, [other]) && findSpec(root, other) === spec);
}

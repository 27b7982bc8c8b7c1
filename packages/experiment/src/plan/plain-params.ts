// The parameters of a model that is only a function. No schema says what a dotted name means, so the tables do.
import { RESERVED_NAMES } from '@sims/core/internal';
import type { PlanRecord } from './plan';
import { invalidPlan } from './values';

type Table = Readonly<Record<string, unknown>>;

export const isTable = (value: unknown): value is Table =>
  Object.prototype.toString.call(value) === '[object Object]';

/** Each layer over those before it. With `nests`, `net.depth` goes into the table `net`, if there is one. */
export function plainParams(layers: readonly Table[], nests: boolean): Table {
  const entries = layers.flatMap((layer) => Object.entries(layer));
  const reserved = entries.find(
    ([name]) => RESERVED_NAMES.includes(name) || name.split('.').includes('__proto__'),
  );
  if (reserved) throw invalidPlan(`No parameter may be named ${reserved[0]}.`);

  const params: Record<string, unknown> = {};
  for (const [name, value] of entries) {
    const [head = '', ...rest] = name.split('.');
    const isPart =
      nests && rest.length > 0 && entries.some(([key, part]) => key === head && part instanceof Object);
    if (isPart) params[head] = withPart(params[head], rest, value, head);
    else params[name] = value;
  }
  return params;
}

/** What a run of a point is given. */
export function argumentsOf(params: Table, { metrics, flatNames }: PlanRecord): Table {
  return metrics || flatNames ? params : withTablesUnfolded(params);
}

/** A dotted name that has no table gets one as well, so that `params.net.depth` and `params['net.depth']` both work. */
function withTablesUnfolded(params: Table): Table {
  const unfolded = { ...params };
  for (const [name, value] of Object.entries(params)) {
    const [head = '', ...rest] = name.split('.');
    const isBelowAValue = Object.keys(params).some((other) => name.startsWith(`${other}.`));
    if (rest.length > 0 && !isBelowAValue)
      unfolded[head] = withPart(
        Object.hasOwn(unfolded, head) ? unfolded[head] : undefined,
        rest,
        value,
        head,
      );
  }
  return unfolded;
}

function withPart(whole: unknown, [key, ...rest]: readonly string[], value: unknown, name: string): unknown {
  if (key === undefined) return value;
  const table = whole ?? {};
  if (!isTable(table)) throw invalidPlan(`${name} is set as a whole, so it has no part ${key}.`);
  const part = Object.hasOwn(table, key) ? table[key] : undefined;
  return { ...table, [key]: withPart(part, rest, value, `${name}.${key}`) };
}

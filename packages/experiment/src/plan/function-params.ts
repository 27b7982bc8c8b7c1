// The parameters of a model that is only a function. No schema says what a dotted name means, so the tables do.
import { RESERVED_NAMES } from '@sims/core/internal';
import { invalidPlan } from './errors';
import type { PlanRecord, Resolution } from './plan';
import { variationsOf } from './points';
import { isTable, type Named } from './values';

/** A function has no code to ask, so this needs no worker. */
export function resolveForFunction(record: PlanRecord, variations = variationsOf(record)): Resolution {
  const points = variations.map(({ preset, params }) => {
    const under = preset === undefined ? {} : record.presets![preset]!;
    return { params: mergeLayers([under, ...record.set, params], record) };
  });
  return { schema: undefined, points };
}

/** What a run is given, at a point with these parameters. */
export function argumentsOf(params: Named, { metrics, flatNames }: PlanRecord): Named {
  return metrics || flatNames ? params : withTablesUnfolded(params);
}

/** Each layer over those before it. `net.depth` goes into the table `net`, if there is one. */
function mergeLayers(layers: readonly Named[], { flatNames, replacesTables }: PlanRecord): Named {
  const entries = layers.flatMap((layer) => Object.entries(layer));
  const reserved = entries.find(
    ([name]) => RESERVED_NAMES.includes(name) || name.split('.').includes('__proto__'),
  );
  if (reserved) throw invalidPlan(`No parameter may be named ${reserved[0]}.`);

  const hasTable = (name: string): boolean =>
    entries.some(([key, value]) => key === name && value instanceof Object);
  const params: Record<string, unknown> = {};
  for (const [name, value] of entries) {
    const [head = '', ...rest] = name.split('.');
    const isPart = !flatNames && rest.length > 0 && hasTable(head);
    const key = isPart ? head : name;
    const path = isPart ? rest : [];
    const whole = ownPart(params, key);
    const before = path.reduce(ownPart, whole);
    params[key] = withPart(whole, path, replacesTables ? value : merged(before, value), key);
  }
  return params;
}

/** Two tables are merged name by name, as under a schema. Any other value replaces what was there. */
function merged(under: unknown, over: unknown): unknown {
  if (!isTable(under) || !isTable(over)) return over;
  const parts = Object.entries(over).map(([key, part]) => [key, merged(ownPart(under, key), part)] as const);
  return { ...under, ...Object.fromEntries(parts) };
}

function ownPart(table: unknown, key: string): unknown {
  return isTable(table) && Object.hasOwn(table, key) ? table[key] : undefined;
}

/** A dotted name that has no table gets one as well, so that `params.net.depth` and `params['net.depth']` both work. */
function withTablesUnfolded(params: Named): Named {
  const unfolded = { ...params };
  for (const [name, value] of Object.entries(params)) {
    const [head = '', ...rest] = name.split('.');
    const isBelowAValue = Object.keys(params).some((other) => name.startsWith(`${other}.`));
    if (rest.length === 0 || isBelowAValue) continue;
    unfolded[head] = withPart(ownPart(unfolded, head), rest, value, head);
  }
  return unfolded;
}

function withPart(whole: unknown, [key, ...rest]: readonly string[], value: unknown, name: string): unknown {
  if (key === undefined) return value;
  const table = whole ?? {};
  if (!isTable(table)) throw invalidPlan(`${name} is set as a whole, so it has no part ${key}.`);
  return { ...table, [key]: withPart(ownPart(table, key), rest, value, `${name}.${key}`) };
}

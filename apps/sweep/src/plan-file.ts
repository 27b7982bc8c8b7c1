import { quote, SimsError, suggestName } from '@sims/core';
import { parseValues, type Value } from '@sims/experiment';
import { configSource, isModulePath, type ParamSource } from '@sims/terminal';
import { dirname, isAbsolute, join } from 'node:path';

const SCALARS = [
  'model',
  'replicates',
  'seed',
  'paired',
  'precision',
  'plots',
  'maxSteps',
  'timeout',
  'shard',
  'workers',
  'config',
  'out',
] as const;
const KEYS = ['vary', 'set', ...SCALARS];

export interface PlanFile {
  /** As text, the way that their options take them. */
  readonly options: Partial<Record<(typeof SCALARS)[number], string>> & { readonly model: string };
  readonly vary: Record<string, Value[]>;
  readonly set: ParamSource;
  /** Names the file and the line of a key. */
  readonly placeOf: (key: string) => string;
}

export const isPlanFile = (name: string): boolean => /\.(ya?ml|json)$/i.test(name);

/** A plan as YAML or JSON. Its paths are relative to the file. */
export async function readPlanFile(path: string): Promise<PlanFile> {
  const source = await configSource(path);
  const { vary = {}, set = {}, ...rest } = source.values as Record<string, unknown>;
  const placeOf = (key: string): string => source.placeOf(key) ?? path;
  const fault = (key: string, problem: string): SimsError =>
    new SimsError('INVALID_PLAN', `${placeOf(key)}: ${problem}`);
  const beside = (name: string): string => (isAbsolute(name) ? name : join(dirname(path), name));
  const located = (name: unknown): unknown =>
    typeof name === 'string' && isModulePath(name) ? beside(name) : name;
  const entriesOf = (key: string, table: unknown): [string, unknown][] => {
    if (typeof table === 'object' && !Array.isArray(table)) return Object.entries(table ?? {});
    throw fault(key, `${key} must hold lines like "name: value", not ${quote(table)}.`);
  };

  const options = Object.entries(rest).map(([key, given]) => {
    if (!KEYS.includes(key)) throw fault(key, `A plan has no ${quote(key)}. ${suggestName(key, KEYS)}`);
    // `precision: { won: 0.01 }` is `won=0.01`.
    const value =
      key === 'precision' && typeof given === 'object'
        ? entriesOf(key, given)
            .map((pair) => pair.join('='))
            .join()
        : given;
    if (!isValue(value)) throw fault(key, `${key} must be one value, not ${quote(value)}.`);
    return [
      key,
      key === 'config' || key === 'out'
        ? beside(String(value))
        : String(key === 'model' ? located(value) : value),
    ];
  });
  if (rest.model === undefined) throw fault('model', 'A plan needs a model.');

  const varied = entriesOf('vary', vary).map(([name, given]) => {
    const items = [given].flat().map((item: unknown) => item ?? 'null');
    if (!items.every(isValue))
      throw fault(`vary.${name}`, `${name} must have a list or a range. Write a nested name with dots.`);
    try {
      // In a list, only a range is expanded, so that other text may hold a comma.
      const values = items.flatMap((item) =>
        typeof item === 'string' && (item === given || !item.includes(',')) ? parseValues(item) : [item],
      );
      return [name, name === 'policy' ? values.map(located) : values];
    } catch (error) {
      throw error instanceof SimsError ? fault(`vary.${name}`, error.message) : error;
    }
  });
  const settings = entriesOf('set', set).map(([name, value]) => [
    name,
    name === 'policy' ? located(value) : value,
  ]);

  return {
    options: Object.fromEntries(options) as PlanFile['options'],
    vary: Object.fromEntries(varied) as PlanFile['vary'],
    set: {
      values: Object.fromEntries(settings),
      placeOf: (name) =>
        settings.some(([key]) => `${name}.`.startsWith(`${String(key)}.`))
          ? placeOf(`set.${name}`)
          : undefined,
    },
    placeOf,
  };
}

function isValue(value: unknown): value is Value {
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

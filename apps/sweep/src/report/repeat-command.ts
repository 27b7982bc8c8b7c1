import { printable, type ParamSpec } from '@sims/core';
import { parseValuesOf, type Sweep, type Value } from '@sims/experiment';
import { shellCommand, specOfVaried, variedAs } from '@sims/files';
import { setOptions } from '@sims/files/documents';
import { relative } from 'node:path';
import { noteOf } from '../note';

/** The `--set` options that all points share. Varied names are left out. */
export function sharedSettings({ record, points, schema }: Sweep): string[] {
  const varied = record.vary.map(([name]) => name);
  const shared = Object.entries(points[0]!.params).filter(([name]) => !variedAs(name, varied, schema));
  return setOptions(Object.fromEntries(shared), schema);
}

/** The command that gives this sweep again. It names no config, and a model's module by its path from here. */
export function repeatCommand(sweep: Sweep): string {
  const { model, vary, policy, replicates, seed, paired, precision, maxSteps, timeout, shard } = sweep.record;
  const { classic, plots } = noteOf(sweep.record);
  const option = (name: string, value: string | number | undefined): string[] =>
    value === undefined ? [] : [name, String(value)];
  const run = [
    'run',
    'id' in model ? model.id : relative('.', model.path),
    ...vary.flatMap(([name, values]) => [
      '--vary',
      `${name}=${valuesText(values, specOfVaried(sweep.schema, name))}`,
    ]),
    ...option('--set', policy && `policy=${policy}`),
    ...(paired ? ['--paired'] : []),
    ...(plots ? ['--plots'] : []),
    ...option('--precision', precision && `${precision.metric}=${precision.halfWidth}`),
    ...option('--max-steps', maxSteps),
    ...option('--timeout', timeout),
    ...option('--shard', shard && `${shard.index}/${shard.count}`),
  ];
  return shellCommand([
    'sims-sweep',
    ...(classic ? [] : run),
    ...sharedSettings(sweep),
    '--replicates',
    String(replicates),
    '--seed',
    seed,
  ]);
}

function valuesText(values: readonly (Value | null)[], spec: ParamSpec | undefined): string {
  const itemText = (value: Value | null): string =>
    typeof value !== 'string' || readsBack(value, spec) ? String(value) : JSON.stringify(value);
  const [first] = values;
  const isRange =
    values.length > 3 &&
    Number.isInteger(first) &&
    values.every((value, index) => value === (first as number) + index);
  return isRange ? `${String(first)}..${String(values.at(-1))}` : values.map(itemText).join();
}

function readsBack(text: string, spec: ParamSpec | undefined): boolean {
  // Beside another value, a quote or a leading zero could read otherwise.
  if (/^0|\.\.|["',]/.test(text) || text === '' || printable(text) !== text) return false;
  return parseValuesOf(spec, text)[0] === text;
}

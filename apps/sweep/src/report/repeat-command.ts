import type { Sweep } from '@sims/experiment';
import { setOptions, shellCommand } from '@sims/terminal';
import { basename } from 'node:path';
import { noteOf } from '../note';

/** The `--set` options that all points share. Varied names are left out. */
export function sharedSettings({ record, points }: Sweep): string[] {
  const varied = record.vary.map(([name]) => name.toLowerCase());
  const isShared = ([name, value]: [string, unknown]): boolean =>
    !varied.includes(name.toLowerCase()) &&
    JSON.stringify(points.at(-1)!.params[name]) === JSON.stringify(value);
  return setOptions(Object.fromEntries(Object.entries(points[0]!.params).filter(isShared)));
}

/** The command that gives this sweep again. It names no config, and a model's module only by its file's name. */
export function repeatCommand(sweep: Sweep): string {
  const { model, vary, policy, replicates, seed, paired, precision, maxSteps, timeout, shard } = sweep.record;
  const { classic, plots } = noteOf(sweep.record);
  const option = (name: string, value: string | number | undefined): string[] =>
    value === undefined ? [] : [name, String(value)];
  const run = [
    'run',
    'id' in model ? model.id : basename(model.path),
    ...vary.flatMap(([name, values]) => ['--vary', `${name}=${valuesText(values)}`]),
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

function valuesText(values: readonly unknown[]): string {
  const [first] = values;
  const isRange =
    values.length > 3 &&
    Number.isInteger(first) &&
    values.every((value, index) => value === (first as number) + index);
  return isRange ? `${String(first)}..${String(values.at(-1))}` : values.join();
}

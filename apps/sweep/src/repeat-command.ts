import { printable, type ParamSpec } from '@sims/core/internal';
import type { Sweep } from '@sims/experiment';
import { parseValuesOf, type PlanRecord, type VariedValue } from '@sims/experiment/internal';
import { shellCommand, specOfVaried, variedAs } from '@sims/files';
import { setOptions } from '@sims/files/documents';
import type { Block } from '@sims/report/internal';
import { relative } from 'node:path';
import { noteOf } from './note';

/** How to get this sweep again. It names no config, and a model's module by its path from here. */
export function repeatBlocks(sweep: Sweep): Block[] {
  const { model, presets } = sweep.record;
  const name = 'id' in model ? model.id : relative('.', model.path);
  const text = ['Repeat it with ', { code: shellCommand(commandOf(sweep, presets ? 'presets.json' : name)) }];
  if (!presets) return [{ text }];
  // No option can hold a preset, and its file or its model may change.
  return [
    { text: [...text, ' where presets.json is:'] },
    { listing: JSON.stringify({ model: name, presets }) },
  ];
}

/** The `--set` options that all points share. Varied names are left out. */
export function sharedSettings({ record, points, schema }: Sweep): string[] {
  const varied = record.vary.map(([name]) => name);
  // A point's parameters do not say which of them came from a preset or a varied table.
  const isMixed = record.presets ?? record.vary.some(([, values]) => values.some(isTable));
  const given = isMixed
    ? record.set.flatMap((layer) => (schema ? dotted(layer) : Object.entries(layer)))
    : Object.entries(points[0]!.params);
  return setOptions(Object.fromEntries(given.filter(([name]) => !variedAs(name, varied, schema))), schema);
}

function commandOf(sweep: Sweep, model: string): string[] {
  const { record, schema } = sweep;
  const { vary, policy, replicates, seed, paired, precision, maxSteps, timeout, shard, probes } = record;
  const { classic, plots } = noteOf(record);
  const option = (name: string, ...values: (string | number | undefined)[]): string[] =>
    values.flatMap((value) => (value === undefined ? [] : [name, String(value)]));
  const run = [
    'run',
    model,
    ...option(
      '--vary',
      ...vary.map(([name, values]) => `${name}=${valuesText(values, specOfVaried(schema, name))}`),
    ),
    ...option('--set', policy && `policy=${policy}`),
    ...(paired ? ['--paired'] : []),
    ...(plots ? ['--plots'] : []),
    ...option('--metric', ...metricTexts(record)),
    ...option('--series', probes?.series.join() || undefined),
    ...option('--every', probes?.every === 1 ? undefined : probes?.every),
    ...option('--count', ...(probes?.counts ?? [])),
    ...option('--precision', precision && `${precision.metric}=${precision.halfWidth}`),
    ...option('--max-steps', maxSteps),
    ...option('--timeout', timeout),
    ...option('--shard', shard && `${shard.index}/${shard.count}`),
  ];
  return [
    'sims-sweep',
    ...(classic ? [] : run),
    ...sharedSettings(sweep),
    ...option('--replicates', replicates),
    '--seed',
    seed,
  ];
}

function metricTexts({ shown = [], probes }: PlanRecord): string[] {
  return shown.map((name) => probes?.derived.find(([derived]) => derived === name)?.join('=') ?? name);
}

function isTable(value: unknown): value is object {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function dotted(table: object, prefix = ''): [string, unknown][] {
  return Object.entries(table).flatMap(([name, value]: [string, unknown]): [string, unknown][] =>
    isTable(value) && Object.keys(value).length > 0
      ? dotted(value, `${prefix}${name}.`)
      : [[prefix + name, value]],
  );
}

function valuesText(values: readonly VariedValue[], spec: ParamSpec | undefined): string {
  const itemText = (value: VariedValue): string =>
    typeof value === 'string' && readsBack(value, spec) ? value : JSON.stringify(value);
  const [first] = values;
  const isRange =
    values.length > 3 &&
    Number.isInteger(first) &&
    values.every((value, index) => value === (first as number) + index);
  return isRange ? [first!, values.at(-1)!].map(itemText).join('..') : values.map(itemText).join();
}

function readsBack(text: string, spec: ParamSpec | undefined): boolean {
  // Beside another value, a quote, a bracket or a leading zero could read otherwise.
  if (/^\s*[0[{]|\.\.|["',]/.test(text) || text === '' || printable(text) !== text) return false;
  return parseValuesOf(spec, text)[0] === text;
}

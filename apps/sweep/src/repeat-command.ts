import { printable, type ParamSpec } from '@sims/core/internal';
import type { Sweep } from '@sims/experiment';
import {
  isTable,
  optionWords,
  parseValuesOf,
  pickOptions,
  probeOptionsOf,
  type VariedValue,
} from '@sims/experiment/internal';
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
  const entriesOf = (layer: object): [string, unknown][] => (schema ? dotted(layer) : Object.entries(layer));
  const given = isMixed ? record.set.flatMap(entriesOf) : Object.entries(points[0]!.params);
  return setOptions(Object.fromEntries(given.filter(([name]) => !variedAs(name, varied, schema))), schema);
}

function commandOf(sweep: Sweep, model: string): string[] {
  const { record, schema } = sweep;
  const { classic, plots } = noteOf(record);
  const values = { ...pickOptions(record, ['record']), ...probeOptionsOf(record), plots };
  const settings = [
    ...sharedSettings(sweep),
    ...optionWords(values, classic ? 'classic' : 'run'),
    '--seed',
    record.seed,
  ];
  if (classic) return ['sims-sweep', ...settings];

  const vary = record.vary.flatMap(([name, all]) => [
    '--vary',
    `${name}=${valuesText(all, specOfVaried(schema, name))}`,
  ]);
  const policy = record.policy === undefined ? [] : ['--set', `policy=${record.policy}`];
  for (const [player, own] of Object.entries(record.playerPolicies ?? {}))
    policy.push('--set', `policy.${player}=${own}`);
  return ['sims-sweep', 'run', model, ...vary, ...policy, ...settings];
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

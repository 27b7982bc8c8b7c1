import { SimsError } from '@sims/core';
import { findSpec, isPolicyName, quote, suggestName, type ParamSpec } from '@sims/core/internal';
import { isModulePath, isPresetFile, locating, specOfVaried, type ParamSource } from '@sims/files';
import {
  isTable,
  readConfig,
  readDocument,
  Unquoted,
  valueOfNode,
  type Document,
} from '@sims/files/documents';
import { dirname, isAbsolute, join } from 'node:path';
import { TEXT } from '../plan/option-types';
import { optionsOf, parseOption, type OptionValues } from '../plan/option-values';
import type { CommandName, Option } from '../plan/options';
import { policyEntries } from '../plan/policies';
import { labelOf, type Named, type VariedValue } from '../plan/values';
import { parseValuesOf, refuseCommasInNumbers } from './parse-values';
import { splitScale } from './range-scale';

/** The keys that are not in the table of options. Only a sweep has `vary`. */
const OTHER_KEYS = ['model', 'seed', 'config', 'set', 'presets'];
const LIKE_A_RANGE = /^[\d.+-][\d.e+-]*\s*\.\.[\s\d.e+:-]+$/i;
const PLAIN_LIST = /(?<![^\s{,])([^\s{,:"']+)\s*:\s*\[([^[\]{}"'#]*)\]/g;
const YAML_NULL = /^(~|null)$/i;
const YAML_HEX_OR_OCTAL = /^0[xo]./i;

/** A plan as YAML or JSON. Its paths are relative to the file, and its values are read by the schema of its model. */
export class PlanFile {
  private readonly document: Document;

  constructor(
    private readonly file: string,
    private readonly command: CommandName,
  ) {
    this.document = readDocument(file);
    const isSweep = command === 'run';
    const known = [...OTHER_KEYS, ...(isSweep ? ['vary'] : []), ...optionsOf(command).map(([name]) => name)];
    const unknown = Object.keys(this.document.nodes).find((key) => !known.includes(key));
    if (unknown === undefined) return;
    const plan = isSweep ? 'A plan' : "A study's plan";
    throw this.errorAt(unknown, `${plan} has no ${quote(unknown)}. ${suggestName(unknown, known)}`);
  }

  model(): string {
    const name = this.text('model');
    if (name === undefined) throw this.errorAt('model', 'A plan needs a model.');
    return this.located(name);
  }

  /** Those of the table of options that it has. */
  options(): OptionValues {
    const written = optionsOf(this.command).filter(([name]) => Object.hasOwn(this.document.nodes, name));
    return Object.fromEntries(written.map(([name, option]) => [name, this.option(name, option)]));
  }

  /** Nothing if the key is missing. Throws unless it has one value. */
  text(key: string): string | undefined {
    const node = this.document.nodes[key];
    if (node === undefined) return undefined;
    const isEmpty = node === null || (node instanceof Unquoted && YAML_NULL.test(node.text));
    const text = isEmpty ? undefined : textOf(node);
    if (text !== undefined) return text;
    throw this.errorAt(key, `${key} must be one value, not ${isEmpty ? 'empty' : quote(node)}.`);
  }

  path(key: string): string | undefined {
    const text = this.text(key);
    return text === undefined ? undefined : this.beside(text);
  }

  /** Names the file and the line of a key. */
  placeOf(key: string): string {
    return this.document.placeOf(key) ?? this.file;
  }

  vary(schema: ParamSpec | undefined): Record<string, VariedValue[]> {
    const varied = Object.entries(this.tableAt('vary')).map(([name, node]) => {
      const spec = specOfVaried(schema, name);
      try {
        refuseCommasInNumbers(this.writtenItems(name), spec);
        const values = Array.isArray(node)
          ? node.flatMap((item) => valuesOf(item, spec, name, false))
          : valuesOf(node, spec, name, true);
        if (!isPolicyName(name)) return [name, values];
        return [name, values.map((policy) => this.located(String(labelOf(policy))))];
      } catch (error) {
        throw error instanceof SimsError ? this.errorAt(`vary.${name}`, error.message) : error;
      }
    });
    return Object.fromEntries(varied) as ReturnType<PlanFile['vary']>;
  }

  set(schema: ParamSpec | undefined): ParamSource {
    const table = this.tableAt('set');
    const placeOf = (name: string): string | undefined =>
      Object.keys(table).some((key) => `${name}.`.startsWith(`${key}.`))
        ? this.placeOf(`set.${name}`)
        : undefined;
    const values = locating([{ placeOf }], () => valueOfNode(table, schema)) as Record<string, unknown>;
    const policies = policyEntries(values);
    delete values.policy;
    for (const [name, policy] of policies)
      values[name] = typeof policy === 'string' ? this.located(policy) : policy;
    return { values, placeOf };
  }

  /** Its own, and those of the files that it varies, which keep their names as they are written. */
  presets(
    schema: ParamSpec | undefined,
    varied: readonly VariedValue[] = [],
  ): Record<string, object> | undefined {
    const own = Object.entries(this.tableAt('presets')).map(([name, node]) => {
      const placeOf = (param: string): string => this.placeOf(`presets.${name}.${param}`);
      const params = locating([{ placeOf }], () => valueOfNode(node, schema)) ?? {};
      if (!isTable(params))
        throw this.errorAt(`presets.${name}`, `The preset ${name} must hold lines like "name: value".`);
      return [name, params] as const;
    });
    const hasPresets = schema ? !findSpec(schema, 'preset') : 'presets' in this.document.nodes;
    const files = varied
      .filter((name): name is string => hasPresets && typeof name === 'string' && isPresetFile(name))
      .filter((name) => !own.some(([other]) => other === name))
      .map((name) => [name, readConfig(this.beside(name), schema).values as object] as const);
    return hasPresets || own.length > 0 ? Object.fromEntries([...own, ...files]) : undefined;
  }

  /** With their spaces, which the parser drops, if a varied name has a plain list in brackets. */
  private writtenItems(name: string): string[] {
    const lists = this.document.lineTextOf(`vary.${name}`).matchAll(PLAIN_LIST);
    const [, , items = ''] = [...lists].find(([, key]) => key === name) ?? [];
    return items.split(',');
  }

  private option(key: string, option: Option): unknown {
    if (option.type.isList) return this.texts(key);
    const text = this.optionText(key, option);
    try {
      return parseOption(option, text, key);
    } catch (error) {
      throw error instanceof SimsError ? this.errorAt(key, error.message) : error;
    }
  }

  private optionText(key: string, { type, isPath }: Option): string {
    const node = this.document.nodes[key];
    if (type !== TEXT) {
      if (isTable(node) && Object.keys(node).length === 1) return this.texts(key)[0]!;
      const isYamlNumber = node instanceof Unquoted && YAML_HEX_OR_OCTAL.test(node.text);
      if (isYamlNumber) return String(valueOfNode(node, undefined));
    }
    const text = this.text(key)!;
    const isFile = isPath === 'perhaps' ? isPresetFile(text) : isPath;
    return isFile ? this.beside(text) : text;
  }

  /** One text or a list of them, as for a repeatable option. `NAME: VALUE` stands for `NAME=VALUE`. */
  private texts(key: string): string[] {
    const itemText = (node: unknown): string => {
      const text = textOf(node);
      if (text === undefined)
        throw this.errorAt(key, `${key} must be a name or a list of names, not ${quote(node)}.`);
      return text;
    };
    const items: unknown[] = [this.document.nodes[key] ?? []].flat();
    return items.flatMap((item) =>
      isTable(item)
        ? Object.entries(item).map(([name, part]) => `${name}=${itemText(part)}`)
        : itemText(item),
    );
  }

  private tableAt(key: string): Named {
    const node = this.document.nodes[key];
    if (isTable(node)) return node;
    if ((valueOfNode(node, undefined) ?? null) === null) return {};
    throw this.errorAt(key, `${key} must hold lines like "name: value", not ${quote(textOf(node) ?? node)}.`);
  }

  private located(name: string): string {
    return isModulePath(name) ? this.beside(name) : name;
  }

  private beside(name: string): string {
    return isAbsolute(name) ? name : join(dirname(this.file), name);
  }

  private errorAt(key: string, problem: string): SimsError {
    return new SimsError('INVALID_PLAN', `${this.placeOf(key)}: ${problem}`);
  }
}

function textOf(node: unknown): string | undefined {
  if (node instanceof Unquoted) return node.text;
  return typeof node === 'string' ? node : undefined;
}

/** The values of one item of a list, or of all that a name has (`isWhole`), which is then written as for `--vary`. */
function valuesOf(node: unknown, spec: ParamSpec | undefined, name: string, isWhole: boolean): VariedValue[] {
  const text = node === null ? 'null' : textOf(node);
  if (text === undefined && !isWhole) return [valueOfNode(node, spec, name) as object];
  if (text === undefined)
    throw new SimsError(
      'INVALID_PLAN',
      `${name} must have a list or a range. Write a nested name with dots.`,
    );
  if (text.includes(',')) return isWhole ? parseValuesOf(spec, text) : [text];
  if (typeof node === 'string') {
    return isQuotedText(text, spec, isWhole) ? [text] : parseValuesOf(spec, text);
  }
  const isYamlNotation = /^(~$|0[xo])/.test(text);
  return isYamlNotation ? [valueOfNode(node, spec, name) as VariedValue] : parseValuesOf(spec, text);
}

/** Quotes make text. But JSON needs them for a range too, where that stands alone or the parameter is a number. */
function isQuotedText(text: string, spec: ParamSpec | undefined, isWhole: boolean): boolean {
  const isLikeRange = LIKE_A_RANGE.test(splitScale(text).rest);
  if (!spec) return !(isWhole && isLikeRange);
  if (spec.kind === 'choice') return isLikeRange;
  return spec.kind === 'text';
}

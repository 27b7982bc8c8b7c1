import { SimsError } from '@sims/core';
import { findSpec, quote, suggestName, type ParamSpec } from '@sims/core/internal';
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
import { parseValuesOf } from './parse-values';
import { planOptionReaders, type PlanOptions } from './plan-options';
import { labelOf, type VariedValue } from './values';

const TEXTS = ['model', 'seed', 'preset', 'config', 'out'];
const SCALARS = [...TEXTS, ...Object.keys(planOptionReaders)];
const KEYS = ['vary', 'set', 'presets', 'metric', 'series', 'count', ...SCALARS];
const SWEEP_KEYS = 'vary series every count replicates paired precision plots shard'.split(' ');

/** A plan as YAML or JSON. Its paths are relative to the file, and its values are read by the spec of its model. */
export class PlanFile {
  readonly options: PlanOptions & {
    readonly model: string;
    readonly seed?: string;
    readonly preset?: string;
    readonly config?: string;
    readonly out?: string;
  };
  private readonly document: Document;

  /** `studyKeys` make it the plan of a study, which has those in place of a sweep's own. */
  constructor(
    private readonly path: string,
    studyKeys?: readonly string[],
  ) {
    const known = studyKeys ? [...KEYS.filter((key) => !SWEEP_KEYS.includes(key)), ...studyKeys] : KEYS;
    this.document = readDocument(path);
    const keys = Object.keys(this.document.nodes);
    const unknown = keys.find((key) => !known.includes(key));
    if (unknown !== undefined)
      throw this.fault(
        unknown,
        `${studyKeys ? "A study's" : 'A'} plan has no ${quote(unknown)}. ${suggestName(unknown, known)}`,
      );
    if (!keys.includes('model')) throw this.fault('model', 'A plan needs a model.');
    const options = SCALARS.filter((key) => keys.includes(key)).map((key) => [key, this.option(key)]);
    this.options = Object.fromEntries(options) as PlanFile['options'];
  }

  /** Names the file and the line of a key. */
  placeOf(key: string): string {
    return this.document.placeOf(key) ?? this.path;
  }

  vary(root: ParamSpec | undefined): Record<string, VariedValue[]> {
    const varied = Object.entries(this.tableAt('vary')).map(([name, node]) => {
      const spec = specOfVaried(root, name);
      try {
        const values = Array.isArray(node)
          ? node.flatMap((item) => valuesOf(item, spec, name, false))
          : valuesOf(node, spec, name, true);
        return [
          name,
          name === 'policy' ? values.map((policy) => this.located(String(labelOf(policy)))) : values,
        ];
      } catch (error) {
        throw error instanceof SimsError ? this.fault(`vary.${name}`, error.message) : error;
      }
    });
    return Object.fromEntries(varied) as ReturnType<PlanFile['vary']>;
  }

  set(root: ParamSpec | undefined): ParamSource {
    const table = this.tableAt('set');
    const placeOf = (name: string): string | undefined =>
      Object.keys(table).some((key) => `${name}.`.startsWith(`${key}.`))
        ? this.placeOf(`set.${name}`)
        : undefined;
    const values = locating([{ placeOf }], () => valueOfNode(table, root)) as Record<string, unknown>;
    if (typeof values.policy === 'string') values.policy = this.located(values.policy);
    return { values, placeOf };
  }

  /** Its own, and those of the files that it varies, which keep their names as they are written. */
  presets(
    root: ParamSpec | undefined,
    varied: readonly VariedValue[] = [],
  ): Record<string, object> | undefined {
    const own = Object.entries(this.tableAt('presets')).map(([name, node]) => {
      const placeOf = (param: string): string => this.placeOf(`presets.${name}.${param}`);
      const params = locating([{ placeOf }], () => valueOfNode(node, root)) ?? {};
      if (!isTable(params))
        throw this.fault(`presets.${name}`, `The preset ${name} must hold lines like "name: value".`);
      return [name, params] as const;
    });
    const hasPresets = root ? !findSpec(root, 'preset') : 'presets' in this.document.nodes;
    const files = varied
      .filter((name): name is string => hasPresets && typeof name === 'string' && isPresetFile(name))
      .filter((name) => !own.some(([other]) => other === name))
      .map((name) => [name, readConfig(this.beside(name), root).values as object] as const);
    return hasPresets || own.length > 0 ? Object.fromEntries([...own, ...files]) : undefined;
  }

  /** One text or a list of them, as for a repeatable option. `NAME: VALUE` stands for `NAME=VALUE`. */
  names(key: string): string[] | undefined {
    const node = this.document.nodes[key];
    if (node === undefined) return undefined;
    return [node ?? []].flat().flatMap((item: unknown) => {
      const pairs = isTable(item) ? Object.entries(item) : [['', item] as const];
      return pairs.map(([name, part]) => {
        const text = textOf(part);
        if (text === undefined)
          throw this.fault(key, `${key} must be a name or a list of names, not ${quote(part)}.`);
        return name ? `${name}=${text}` : key === 'observed' ? this.beside(text) : text;
      });
    });
  }

  private option(key: string): unknown {
    const text = this.optionText(key);
    try {
      return TEXTS.includes(key) ? text : planOptionReaders[key as keyof PlanOptions](text);
    } catch (error) {
      throw error instanceof SimsError ? this.fault(key, error.message.replace(/^--[\w-]+/, key)) : error;
    }
  }

  private optionText(key: string): string {
    const written = this.document.nodes[key];
    const read =
      written instanceof Unquoted && /^(~|null|0[xo].+)$/i.test(written.text)
        ? valueOfNode(written, undefined)
        : undefined;
    if (typeof read === 'number' && !TEXTS.includes(key)) return String(read);
    const node = read === null ? null : written;
    // `precision: { won: 0.01 }` is `won=0.01`.
    const pairs = key === 'precision' && isTable(node) ? Object.entries(node) : [];
    const text = pairs.length === 1 ? pairs[0]!.join('=') : textOf(node);
    if (text === undefined)
      throw this.fault(key, `${key} must be one value, not ${node === null ? 'empty' : quote(node)}.`);
    if (key === 'model') return this.located(text);
    if (key === 'preset') return isPresetFile(text) ? this.beside(text) : text;
    return key === 'config' || key === 'out' ? this.beside(text) : text;
  }

  private tableAt(key: string): Readonly<Record<string, unknown>> {
    const node = this.document.nodes[key];
    if (isTable(node)) return node;
    if ((valueOfNode(node, undefined) ?? null) === null) return {};
    throw this.fault(key, `${key} must hold lines like "name: value", not ${quote(textOf(node) ?? node)}.`);
  }

  private located(name: string): string {
    return isModulePath(name) ? this.beside(name) : name;
  }

  private beside(name: string): string {
    return isAbsolute(name) ? name : join(dirname(this.path), name);
  }

  private fault(key: string, problem: string): SimsError {
    return new SimsError('INVALID_PLAN', `${this.placeOf(key)}: ${problem}`);
  }
}

function textOf(node: unknown): string | undefined {
  return node instanceof Unquoted ? node.text : typeof node === 'string' ? node : undefined;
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
    // Quotes make text, but JSON needs them for a range too, and a schema knows better.
    const isText = spec ? spec.kind === 'text' : !/^[\d.+-][\d.e+-]*\s*\.\.[\s\d.e+:-]+$/i.test(text);
    return isText ? [text] : parseValuesOf(spec, text);
  }
  const isYamlNotation = /^(~$|0[xo])/.test(text);
  return isYamlNotation ? [valueOfNode(node, spec, name) as VariedValue] : parseValuesOf(spec, text);
}

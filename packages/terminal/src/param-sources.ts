import { quote, SimsError, type ParamSchema } from '@sims/core';
import { badFile } from './portable/text-file';
import { readText } from './read-file';

const MOST_CONFIG_MEGABYTES = 16;

/** Some parameters, and where the user wrote them. */
export interface ParamSource {
  readonly values: unknown;
  /** Where a dotted name was written, if it was written here. */
  placeOf(name: string): string | undefined;
}

/** `--config FILE` and every `--set NAME=VALUE`. */
export interface ParamOptions {
  readonly config?: string;
  readonly set?: readonly string[];
}

/** A schema reads text by itself. Where there is none, a function must say what a text stands for. */
type SchemaOrReader = ParamSchema<unknown> | ((text: string) => unknown);

export async function configSource(path: string): Promise<ParamSource> {
  const text = readText(path, MOST_CONFIG_MEGABYTES);
  const document = new (await import('./yaml-document')).YamlDocument(text, path);
  const values = document.value ?? {};
  if (typeof values !== 'object' || Array.isArray(values)) {
    throw badFile(path, undefined, `It must hold lines like "name: value", not ${quote(values)}.`);
  }
  return {
    values,
    placeOf(name) {
      const line = document.lineOf(name);
      return line === undefined ? undefined : `${path}, line ${line}`;
    },
  };
}

/** Splits `NAME=VALUE`, as given to `option`. */
export function splitAssignment(option: string, text: string): [name: string, value: string] {
  const sign = text.indexOf('=');
  if (sign < 1) throw new SimsError('INVALID_ARGUMENT', `${option} takes NAME=VALUE, not ${quote(text)}.`);
  return [text.slice(0, sign).trim(), text.slice(sign + 1)];
}

/** One value from the command line. It stays text for the schema to read, unless it is a list or a table. */
export async function valueSource(
  schema: SchemaOrReader,
  name: string,
  text: string,
  place: string,
): Promise<ParamSource> {
  const isCollection =
    /^\s*[[{]/.test(text) && (typeof schema === 'function' || schema.find(name)?.kind !== 'text');
  const value = isCollection
    ? new (await import('./yaml-document')).YamlDocument(text, `${place} ${name}`).value
    : typeof schema === 'function'
      ? schema(text)
      : text;
  const overlaps = (other: string): boolean => {
    const [mine, theirs] = [`${name}.`.toLowerCase(), `${other}.`.toLowerCase()];
    return mine.startsWith(theirs) || theirs.startsWith(mine);
  };
  return { values: { [name]: value }, placeOf: (other) => (overlaps(other) ? place : undefined) };
}

/** The config, then the positional arguments, then each `--set`: a later source wins. */
export async function readParamSources(
  schema: SchemaOrReader,
  { config, set = [] }: ParamOptions,
  positionals: Readonly<Record<string, string | undefined>> = {},
): Promise<ParamSource[]> {
  const sources = config === undefined ? [] : [await configSource(config)];
  for (const [index, [name, text]] of Object.entries(positionals).entries()) {
    if (text !== undefined) sources.push(await valueSource(schema, name, text, `argument ${index + 1}`));
  }
  for (const text of set) sources.push(await valueSource(schema, ...splitAssignment('--set', text), '--set'));
  return sources;
}

/** Runs `resolve`, and adds to an error about a parameter the place where it was written. */
export function locating<Result>(sources: readonly ParamSource[], resolve: () => Result): Result {
  try {
    return resolve();
  } catch (error) {
    if (!(error instanceof SimsError) || error.param === undefined) throw error;
    const { code, param, message } = error;
    const place = sources.map((source) => source.placeOf(param)).findLast((found) => found !== undefined);
    throw place === undefined ? error : new SimsError(code, `${place}: ${message}`, { param, cause: error });
  }
}

/** A model's complete parameters, from the command line. */
export async function readParams<Params>(
  schema: ParamSchema<Params>,
  options: ParamOptions,
  positionals?: Readonly<Record<string, string | undefined>>,
): Promise<Params> {
  const sources = await readParamSources(schema, options, positionals);
  return locating(sources, () => schema.resolve(...sources.map(({ values }) => values)));
}

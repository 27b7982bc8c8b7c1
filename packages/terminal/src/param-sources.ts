import { findSpec, quote, SimsError, type ParamSpec } from '@sims/core';

/** Some parameters, and where the user wrote them. */
export interface ParamSource {
  readonly values: unknown;
  /** Where a dotted name was written, if it was written here. */
  readonly placeOf: (name: string) => string | undefined;
}

/** `--config FILE` and every `--set NAME=VALUE`. */
export interface ParamOptions {
  readonly config?: string;
  readonly set?: readonly string[];
}

/** `root` is the model's spec. A model that is only a function has none. */
export async function configSource(path: string, root?: ParamSpec): Promise<ParamSource> {
  const { readDocument, valueOfNode } = await import('./documents');
  const { nodes, placeOf } = readDocument(path);
  return { values: locating([{ placeOf }], () => valueOfNode(nodes, root)), placeOf };
}

/** Splits `NAME=VALUE`, as given to `option`. */
export function splitAssignment(option: string, text: string): [name: string, value: string] {
  const sign = text.indexOf('=');
  if (sign < 1) throw new SimsError('INVALID_ARGUMENT', `${option} takes NAME=VALUE, not ${quote(text)}.`);
  return [text.slice(0, sign).trim(), text.slice(sign + 1)];
}

/** Values from the command line, by name. `place` is where they were typed. */
async function typedSource(
  root: ParamSpec | undefined,
  assignments: readonly (readonly [name: string, text: string])[],
  place: string,
): Promise<ParamSource> {
  const { refuseRepeats, typedValue } = await import('./documents');
  const placeOf = (other: string): string | undefined => {
    const theirs = `${other}.`.toLowerCase();
    const names = assignments.map(([name]) => `${name}.`.toLowerCase());
    return names.some((mine) => mine.startsWith(theirs) || theirs.startsWith(mine)) ? place : undefined;
  };
  const entries = assignments.map(([name, text]) => {
    if (assignments.some(([other, otherText]) => other === name && otherText !== text))
      throw new SimsError('INVALID_ARGUMENT', `${place}: ${name} is given twice.`);
    return [name, locating([{ placeOf }], () => typedValue(text, root && findSpec(root, name), name))];
  });
  const values = Object.fromEntries(entries) as object;
  locating([{ placeOf }], () => refuseRepeats(values));
  return { values, placeOf };
}

/** The config, then the positional arguments, then `--set`: a later source wins. */
export async function readParamSources(
  root: ParamSpec | undefined,
  { config, set = [] }: ParamOptions,
  positionals: Readonly<Record<string, string | undefined>> = {},
): Promise<ParamSource[]> {
  const sources = config === undefined ? [] : [await configSource(config, root)];
  for (const [index, [name, text]] of Object.entries(positionals).entries()) {
    if (text !== undefined) sources.push(await typedSource(root, [[name, text]], `argument ${index + 1}`));
  }
  const assignments = set.map((text) => splitAssignment('--set', text));
  return assignments.length > 0 ? [...sources, await typedSource(root, assignments, '--set')] : sources;
}

/** Runs `resolve`, and adds to an error about a parameter the place where it was written. */
export function locating<Result>(
  sources: readonly Pick<ParamSource, 'placeOf'>[],
  resolve: () => Result,
): Result {
  try {
    return resolve();
  } catch (error) {
    if (!(error instanceof SimsError) || error.param === undefined) throw error;
    const { code, param, message } = error;
    const place = sources.map((source) => source.placeOf(param)).findLast((found) => found !== undefined);
    throw place === undefined ? error : new SimsError(code, `${place}: ${message}`, { param, cause: error });
  }
}

import { findSpec, invalidArgument, type ParamSpec } from '@sims/core/internal';
import { locating, splitAssignment, type ParamSource } from '@sims/files';

/** `--config FILE` and every `--set NAME=VALUE`. */
export interface ParamOptions {
  readonly config?: string;
  readonly set?: readonly string[];
}

/** `root` is the model's spec. A model that is only a function has none. */
export async function configSource(path: string, root?: ParamSpec): Promise<ParamSource> {
  return (await import('@sims/files/documents')).readConfig(path, root);
}

/** Values from the command line, by name. `place` is where they were typed. */
async function typedSource(
  root: ParamSpec | undefined,
  assignments: readonly (readonly [name: string, text: string])[],
  place: string,
): Promise<ParamSource> {
  const { refuseRepeats, typedValue } = await import('@sims/files/documents');
  const placeOf = (other: string): string | undefined => {
    const theirs = `${other}.`.toLowerCase();
    const names = assignments.map(([name]) => `${name}.`.toLowerCase());
    return names.some((mine) => mine.startsWith(theirs) || theirs.startsWith(mine)) ? place : undefined;
  };
  const entries = assignments.map(([name, text]) => {
    if (assignments.some(([other, otherText]) => other === name && otherText !== text))
      throw invalidArgument(`${place}: ${name} is given twice.`);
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

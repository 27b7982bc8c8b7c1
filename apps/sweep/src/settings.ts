import { matchName, quote, SimsError, type Model, type ParamSchema } from '@sims/core';
import { parseValue } from '@sims/experiment';
import {
  locating,
  readParamSources,
  splitAssignment,
  type ParamOptions,
  type ParamSource,
} from '@sims/terminal';
import { catalog } from './catalog';

/** The parameters of `--config` and `--set`. For a user's module, whose schema is not known yet, text that reads as a number is one. */
export async function readSettings(model: string, options: ParamOptions): Promise<ParamSource[]> {
  const known = matchName(model, Object.keys(catalog));
  if (!known) return readParamSources(parseValue, options);
  const { url, exportName } = catalog[known]![0]!;
  const schema: ParamSchema<unknown> = ((await import(url)) as Record<string, Model>)[exportName!]!.params;
  return readParamSources(schema, options);
}

/** A config may hold a varied name, since it may hold them all. A `--set` of one can only be a mistake. */
export function refuseSetting({ set = [] }: ParamOptions, varied: readonly string[]): void {
  const both = set.map((text) => splitAssignment('--set', text)[0]).find((name) => varied.includes(name));
  if (both) throw new SimsError('INVALID_ARGUMENT', `--set: the sweep varies ${both}, so it cannot be set.`);
}

/** Adds to an error about a parameter the place where it was written. */
export function locatingErrors<Result>(
  sources: readonly ParamSource[],
  work: Promise<Result>,
): Promise<Result> {
  return work.catch((error: unknown) =>
    locating(sources, () => {
      throw error;
    }),
  );
}

export function numberOf(option: string, text: string): number {
  const value = parseValue(text);
  if (typeof value === 'number') return value;
  throw new SimsError('INVALID_ARGUMENT', `${option} needs a number, not ${quote(text)}.`);
}

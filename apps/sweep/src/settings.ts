import { SimsError, type Model } from '@sims/core';
import { matchName, quote, separatorAdvice, type ParamSpec } from '@sims/core/internal';
import { modelParams, parseValuesOf, type VariedValue } from '@sims/experiment/internal';
import { locating, specOfVaried, splitAssignment, variedAs, type ParamSource } from '@sims/files';
import type { ParamOptions } from '@sims/terminal';
import { catalog } from './catalog';
import type { ConductOptions } from './options';
import { warn } from './watch';

export function isPlanFile(name: string): boolean {
  return /\.(ya?ml|jsonc?)$/i.test(name);
}

/** The spec by which a model's typed values are read. A plain function has none. */
export async function specOfModel(
  model: string,
  { loadTimeout }: ConductOptions,
): Promise<ParamSpec | undefined> {
  const known = matchName(model, Object.keys(catalog));
  if (!known) return modelParams(model, { catalog, loadTimeout, onWarning: warn });
  // Our own can be trusted here, which saves starting a thread.
  const { url, exportName } = catalog[known]![0]!;
  return ((await import(url)) as Record<string, Model>)[exportName!]!.params.spec;
}

/** A config may hold a varied name, since it may hold them all. A `--set` of one can only be a mistake. */
export function refuseSetting(
  { set = [] }: ParamOptions,
  varied: readonly string[],
  root: ParamSpec | undefined,
): void {
  const both = set
    .map((text) => splitAssignment('--set', text)[0])
    .find((name) => variedAs(name, varied, root));
  if (both) throw new SimsError('INVALID_ARGUMENT', `--set: the sweep varies ${both}, so it cannot be set.`);
}

/** The values of each source. A function has no schema to refuse `1,500`, and may want the text, so that is only pointed out. */
export function layersOf(
  sources: readonly Pick<ParamSource, 'values'>[],
  root: ParamSpec | undefined,
): object[] {
  const layers = sources.map(({ values }) => values as object);
  for (const [name, value] of root ? [] : layers.flatMap((layer) => Object.entries(layer))) {
    const advice = typeof value === 'string' && separatorAdvice(value, 'number');
    if (advice) warn(`${name} is the text ${quote(value)}, and no number. ${advice}`);
  }
  return layers;
}

/** Adds to an error about a parameter the place where it was written. */
export function locatingErrors<Result>(
  sources: readonly Pick<ParamSource, 'placeOf'>[],
  work: Promise<Result>,
): Promise<Result> {
  return work.catch((error: unknown) =>
    locating(sources, () => {
      throw error;
    }),
  );
}

/** The values of every `--vary`. */
export function readVary(
  texts: readonly string[],
  root: ParamSpec | undefined,
): Record<string, VariedValue[]> {
  const entries = texts.map((text): [string, VariedValue[]] => {
    const [name, values] = splitAssignment('--vary', text);
    try {
      return [name, parseValuesOf(specOfVaried(root, name), values)];
    } catch (error) {
      throw error instanceof SimsError
        ? new SimsError(error.code, `--vary ${name}: ${error.message}`)
        : error;
    }
  });
  const names = entries.map(([name]) => name);
  const twice = names.find((name, index) => variedAs(name, names.slice(0, index), root));
  if (twice)
    throw new SimsError('INVALID_ARGUMENT', `--vary has ${twice} twice. Put all of its values in one list.`);
  return Object.fromEntries(entries);
}

/** The new metrics of a plan that the options leave as they are: its other keys may name them. */
export function stillDefined(planned: readonly string[] = [], given: readonly string[]): string[] {
  const nameOf = (text: string): string | undefined =>
    text.includes('=') ? text.split('=')[0]!.trim() : undefined;
  return planned.filter(
    (text) => nameOf(text) !== undefined && !given.some((other) => nameOf(other) === nameOf(text)),
  );
}

import { messageOf, SimsError, type Model, type Policy, type Rng, type VersionedPolicy } from '@sims/core';

/** An export of a module. Functions cannot cross to a thread, so each thread imports its own. */
export interface ModuleRef {
  readonly url: string;
  /** Default `default`. */
  readonly exportName?: string;
}

/** The least that a sweep can run: no schema, and whatever metrics it returns. */
export type PlainModel = (params: Readonly<Record<string, unknown>>, rng: Rng) => unknown;

/** `name` is what an error calls it. */
export async function importRef({ url, exportName = 'default' }: ModuleRef, name = url): Promise<unknown> {
  try {
    return ((await import(url)) as Record<string, unknown>)[exportName];
  } catch (cause) {
    throw new SimsError('INVALID_MODEL', `Cannot load ${name}: ${messageOf(cause)}`, { cause });
  }
}

export async function importModel(ref: ModuleRef, name = ref.url): Promise<Model | PlainModel> {
  const model = await importRef(ref, name);
  if (typeof model === 'function') return model as PlainModel;
  if (typeof (model as Partial<Model> | undefined)?.create === 'function') return model as Model;
  throw new SimsError(
    'INVALID_MODEL',
    `${name} must export by default a model, or a function (params, rng) => metrics.`,
  );
}

export function builtInPolicy(
  { policies }: Model,
  name: string,
  version: number,
): Policy<unknown> | undefined {
  const latest = Object.hasOwn(policies, name) ? policies[name] : undefined;
  const versions: readonly VersionedPolicy<unknown>[] = latest ? [latest, ...(latest.earlier ?? [])] : [];
  const policy = versions.find((candidate) => candidate.version === version);
  return policy && ((game, rng) => policy.play(game, rng));
}

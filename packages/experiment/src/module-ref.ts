import { SimsError } from '@sims/core';

/** An export of a module. Functions cannot cross to a thread, so each thread imports its own. */
export interface ModuleRef {
  readonly url: string;
  /** Default `default`. */
  readonly exportName?: string;
}

export async function importRef({ url, exportName = 'default' }: ModuleRef): Promise<unknown> {
  const module = (await import(url)) as Record<string, unknown>;
  if (module[exportName] === undefined)
    throw new SimsError('INVALID_MODEL', `${url} has no export ${exportName}.`);
  return module[exportName];
}

import { invalidArgument } from '@sims/core/internal';
import { destinationOf, identityOf, isModulePath, localImports, writing } from '@sims/files';
import { existsSync } from 'node:fs';
import { io } from '../io';
import { policyFiles } from './policies';
import type { RunOptions } from './run-options';

/** The files that a run has read, by what they are: `the config`. */
export type Inputs = Readonly<Record<string, string | readonly string[] | undefined>>;

const LOADED_SAVE = 'the loaded save';

export function inputsOf({ config, preset, load, module, policy = [] }: RunOptions): Inputs {
  const filesOf = (path = ''): string[] =>
    isModulePath(path) && existsSync(path) ? [path, ...localImports(path)] : [];
  return {
    [LOADED_SAVE]: load,
    'the model': filesOf(module),
    'the policy': [...policy, ...policyFiles(policy)].flatMap((path) => filesOf(path)),
    'the preset': preset !== undefined && existsSync(preset) ? preset : undefined,
    'the config': config,
  };
}

/** The files that a run reads or writes, under any of their names, so that no output takes the place of one. */
export class UsedFiles {
  private readonly users = new Map<string | undefined, string>();

  constructor(inputs: Inputs) {
    this.users.set(identityOf(io.stdin), 'standard input');
    this.users.set(identityOf(io.stdout), 'standard output');
    this.users.set(identityOf(io.stderr), 'standard error');
    for (const [user, paths] of Object.entries(inputs))
      for (const path of [paths ?? []].flat()) this.users.set(identityOf(path), user);
  }

  /** Takes a path for an option's output. Throws `INVALID_ARGUMENT` if it is in use. */
  take(option: string, path: string): void {
    this.requireFree(option, path);
    this.users.set(identityOf(path), `the file of ${option}`);
  }

  /** `writer` is an option, or the command `save`. */
  requireFree(writer: string, path: string): void {
    if (path === '') throw invalidArgument(`${writer} needs a path.`);
    const identity = identityOf(path);
    const user = identity && this.users.get(identity);
    // Saving over the game's own save is how one goes on with it.
    const isOwnSave = /^(--)?save$/.test(writer) && (user === LOADED_SAVE || user === 'the file of --save');
    // Through a name like /dev/stdout, a file is added to and not replaced.
    const isStream = (): boolean => Number(writing(path, () => destinationOf(path))) > 0;
    if (user && !isOwnSave && !isStream())
      throw invalidArgument(`${writer} would overwrite ${path}, which is also ${user}.`);
  }
}

import { SimsError, type Simulation } from '@sims/core';
import { checkWritable, PendingFile, saveText, writeWholeFile } from '@sims/terminal';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { RunOptions } from './run-options';
import { request, type FileRequest, type Watcher } from './watcher';

/** The files that any run can write. The save comes first, so that no other failure can cost it. */
export function runFiles(run: Simulation, { save, events }: RunOptions): FileRequest[] {
  return [
    ...request('--save', save, (path) => {
      checkWritable(path);
      return { finish: () => writeSave(run, path) };
    }),
    ...request('--events', events === '-' ? undefined : events, (path) => {
      const file = new PendingFile(path);
      run.onAny((event) => file.write(`${JSON.stringify(event)}\n`));
      return committing(file);
    }),
  ];
}

export function writeSave(run: Simulation, path: string): void {
  writeWholeFile(path, saveText(run.save()));
}

/** Puts a file in its place when the run ends. */
export function committing(file: PendingFile): Required<Omit<Watcher, 'update'>> {
  return { finish: () => file.commit(), discard: () => file.discard() };
}

/** Opens all of the files, or none. `inputs` are the files that were read, by what named them. */
export async function openFiles(
  requests: readonly FileRequest[],
  inputs: Readonly<Record<string, string | undefined>>,
): Promise<Watcher[]> {
  refuseClashes(requests, inputs);
  const watchers: Watcher[] = [];
  try {
    for (const file of requests) watchers.push(await file.open());
    return watchers;
  } catch (error) {
    for (const watcher of watchers) watcher.discard?.();
    throw error;
  }
}

function refuseClashes(
  requests: readonly FileRequest[],
  inputs: Readonly<Record<string, string | undefined>>,
): void {
  const identity = (path: string): string =>
    existsSync(path) && statSync(path).isFile() ? realpathSync(path) : resolve(path);
  const users = new Map(
    Object.entries(inputs).flatMap(([user, path]) => (path ? [[identity(path), user]] : [])),
  );
  for (const { option, path } of requests) {
    if (path === '') throw new SimsError('INVALID_ARGUMENT', `${option} needs a path.`);
    const other = users.get(identity(path));
    if (other)
      throw new SimsError('INVALID_ARGUMENT', `${option} would overwrite ${path}, which is also ${other}.`);
    users.set(identity(path), `the file of ${option}`);
  }
}

import type { Save, Simulation } from '@sims/core';
import { checkWritable, PendingFile, saveText, writeWholeFile } from '@sims/files';
import type { RunOptions } from './run-options';
import type { UsedFiles } from './used-files';
import { request, type FileRequest, type Watcher } from './watcher';

/** The files that any run can write. The save comes first, so that no other failure can cost it. */
export function runFiles(run: Simulation, { save, events }: RunOptions): FileRequest[] {
  return [
    ...request('--save', save, (path) => {
      checkWritable(path);
      return { finish: () => writeSave(run.save(), path) };
    }),
    ...request('--events', events === '-' ? undefined : events, (path) => {
      const file = new PendingFile(path);
      run.onAny((event) => file.write(`${JSON.stringify(event)}\n`));
      return committing(file);
    }),
  ];
}

export function writeSave(save: Save, path: string): void {
  writeWholeFile(path, saveText(save));
}

/** Puts a file in its place when the run ends. */
export function committing(file: PendingFile): Required<Omit<Watcher, 'update'>> {
  return { finish: () => file.commit(), discard: () => file.discard() };
}

/** Opens all of the files, or none. */
export async function openFiles(requests: readonly FileRequest[], used: UsedFiles): Promise<Watcher[]> {
  for (const { option, path } of requests) used.take(option, path);
  const watchers: Watcher[] = [];
  try {
    for (const file of requests) watchers.push(await file.open());
    return watchers;
  } catch (error) {
    for (const watcher of watchers) watcher.discard?.();
    throw error;
  }
}

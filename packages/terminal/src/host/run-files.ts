import type { Simulation } from '@sims/core';
import { checkWritable, PendingFile } from '@sims/files';
import { existsSync } from 'node:fs';
import type { RunOptions } from './run-options';
import type { SaveWriter } from './save-writer';
import type { UsedFiles } from './used-files';
import { request, type FileRequest, type Watcher } from './watcher';

/** Gives a run's one writer of saves. */
export type Saves = () => Promise<SaveWriter>;

/** The writer reads files, and a run that saves nothing need not load the parsers. */
export function savesOf(run: Simulation): Saves {
  // A new run's first position leads to all its others, so it need not be saved and remembered.
  const loaded = run.history.length > 0 ? [run.save()] : [];
  let writer: SaveWriter | undefined;
  return async () => {
    writer ??= new (await import('./save-writer')).SaveWriter(run.model, loaded);
    return writer;
  };
}

/** The files that any run can write. The save comes first, so that no other failure can cost it. */
export function runFiles(run: Simulation, { save, events }: RunOptions, saves: Saves): FileRequest[] {
  return [
    ...request('--save', save, async (path) => {
      const writer = await saves();
      checkWritable(path);
      writer.check(path);
      return { finish: () => writer.write(run.save(), path) };
    }),
    ...request('--events', events === '-' ? undefined : events, (path) => {
      const file = new PendingFile(path);
      run.onAny((event) => file.write(`${JSON.stringify(event)}\n`));
      return committing(file);
    }),
  ];
}

/** Puts a file in its place when the run ends. */
export function committing(file: PendingFile): Required<Omit<Watcher, 'update'>> {
  return { finish: () => file.commit(), discard: () => file.discard() };
}

/** Opens all of the files, or none. */
export async function openFiles(requests: readonly FileRequest[], used: UsedFiles): Promise<Watcher[]> {
  for (const { option, path } of requests) {
    used.take(option, path);
    if (option !== '--save' && existsSync(path))
      (await import('./save-writer')).refuseToReplaceSave(option, path);
  }
  const watchers: Watcher[] = [];
  try {
    for (const file of requests) watchers.push(await file.open());
    return watchers;
  } catch (error) {
    for (const watcher of watchers) watcher.discard?.();
    throw error;
  }
}

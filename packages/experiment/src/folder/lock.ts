import { SimsError } from '@sims/core';
import { codeOf, writing } from '@sims/files';
import { randomBytes } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';

const LOCK_NAME = /^\.lock\.(\d+)\.(\d*)\.\w+\.(.*)$/;
const DRAFT_NAME = /^\.sims-.*\.tmp$/;
const HEARTBEAT_MILLISECONDS = 5000;
/** A process on another machine cannot be asked about, so it counts as dead once its heartbeat is this old. */
const SILENCE_MILLISECONDS = 60_000;

export const isLockOrDraft = (name: string): boolean => LOCK_NAME.test(name) || DRAFT_NAME.test(name);

/**
 * Keeps other programs out of a folder, and gives the function that lets them in again. Each contender
 * leaves a file of its own and then looks for others, so two can never both see a free folder.
 */
export function lockFolder(folder: string): () => void {
  const host = encodeURIComponent(hostname());
  const name = ['.lock', process.pid, birthOf(process.pid) ?? '', randomBytes(4).toString('hex'), host].join(
    '.',
  );
  const path = join(folder, name);
  writing(folder, () => writeFileSync(path, ''));

  const leftovers = readdirSync(folder).filter((other) => other !== name && isLockOrDraft(other));
  for (const other of leftovers) {
    const [, pid, birth = '', otherHost = ''] = LOCK_NAME.exec(other) ?? [];
    const age = Date.now() - (statSync(join(folder, other), { throwIfNoEntry: false })?.mtimeMs ?? 0);
    if (!pid || !(otherHost === host ? isAlive(Number(pid), birth) : age < SILENCE_MILLISECONDS)) continue;
    rmSync(path);
    const where = otherHost === host ? '' : ` on ${otherHost}. If that has died, try again in a minute`;
    throw new SimsError('FOLDER_IN_USE', `${folder} is being written by process ${pid}${where}.`);
  }
  for (const other of leftovers) rmSync(join(folder, other), { force: true });

  const heartbeat = setInterval(() => {
    try {
      utimesSync(path, new Date(), new Date());
    } catch {
      // The next write will tell what is wrong with the folder.
    }
  }, HEARTBEAT_MILLISECONDS).unref();
  return () => {
    clearInterval(heartbeat);
    rmSync(path, { force: true });
  };
}

function isAlive(pid: number, birth: string): boolean {
  if (birth !== '') return birthOf(pid) === birth;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** When a living process started, where the system tells. It keeps a reused id from passing for the old process. */
function birthOf(pid: number): string | undefined {
  try {
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ');
    return state === 'Z' ? undefined : fields[18];
  } catch {
    return undefined;
  }
}

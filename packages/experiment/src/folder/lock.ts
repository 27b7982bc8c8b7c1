import { SimsError } from '@sims/core';
import { codeOf, isDraft, writing } from '@sims/files';
import { createHash, randomBytes } from 'node:crypto';
import {
  existsSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';

const LOCK_NAME = /^\.lock\.(\d+)\.(\d*)\.\w+\.(.*)$/;
const HEARTBEAT_MILLISECONDS = 5000;
/** A process on another machine, or in another container, cannot be asked about, so it counts as dead once its heartbeat is this old. */
const SILENCE_MILLISECONDS = 60_000;

/** In /proc/PID/stat, counted from the field after the state. */
const START_TIME_FIELD = 18;

export const isLockOrDraft = (name: string): boolean => LOCK_NAME.test(name) || isDraft(name);

export interface Lock {
  /** Throws `FOLDER_IN_USE` if this program was silent for so long that another has taken over. */
  check(): void;
  release(): void;
}

/**
 * Keeps other programs out of a folder. Each contender leaves a file of its own and then looks for others, so two
 * can never both see a free folder. A lock that went by its age alone would hold up a resume after a crash, and
 * would be taken from a program that is only suspended.
 */
export function lockFolder(folder: string): Lock {
  const host = encodeURIComponent(hostname()) + namespaceMark();
  const unique = randomBytes(4).toString('hex');
  const name = `.lock.${process.pid}.${startTimeOf(process.pid) ?? ''}.${unique}.${host}`;
  const path = join(folder, name);
  writing(folder, () => writeFileSync(path, ''));

  const leftovers = readdirSync(folder).filter((other) => other !== name && isLockOrDraft(other));
  for (const other of leftovers) {
    const owner = livingOwnerOf(folder, other, host);
    if (owner === undefined) continue;
    rmSync(path);
    throw new SimsError('FOLDER_IN_USE', `${folder} is being written by ${owner}.`);
  }
  for (const other of leftovers) rmSync(join(folder, other), { force: true });

  const heartbeat = setInterval(() => {
    try {
      utimesSync(path, new Date(), new Date());
    } catch {
      // The next write will tell what is wrong with the folder.
    }
  }, HEARTBEAT_MILLISECONDS).unref();
  return {
    check() {
      if (!existsSync(path))
        throw new SimsError('FOLDER_IN_USE', `${folder} has been taken over or removed.`);
    },
    release() {
      clearInterval(heartbeat);
      rmSync(path, { force: true });
    },
  };
}

/** In words. Nothing if the file is no lock, or its owner has died. */
function livingOwnerOf(folder: string, name: string, ownHost: string): string | undefined {
  const [, pid, startTime = '', host = ''] = LOCK_NAME.exec(name) ?? [];
  if (!pid) return undefined;
  if (host === ownHost) return isAlive(Number(pid), startTime) ? `process ${pid}` : undefined;

  const touched = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (Date.now() - touched >= SILENCE_MILLISECONDS) return undefined;
  const [machine = ''] = host.split('@');
  const where = machine === ownHost.split('@')[0] ? 'in another container' : `on ${machine}`;
  return `process ${pid} ${where}. If that has died, try again in a minute`;
}

/** Containers and machines may share a name, but a process id means something only within one of them. */
function namespaceMark(): string {
  try {
    const namespace =
      readFileSync('/proc/sys/kernel/random/boot_id', 'utf8') + readlinkSync('/proc/self/ns/pid');
    return `@${createHash('sha256').update(namespace).digest('hex').slice(0, 12)}`;
  } catch {
    return '';
  }
}

function isAlive(pid: number, startTime: string): boolean {
  if (startTime !== '') return startTimeOf(pid) === startTime;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

/** When a living process started, where the system tells. It keeps a reused id from passing for the old process. */
function startTimeOf(pid: number): string | undefined {
  try {
    const [state, ...fields] = readFileSync(`/proc/${pid}/stat`, 'utf8').split(') ').at(-1)!.split(' ');
    return state === 'Z' ? undefined : fields[START_TIME_FIELD];
  } catch {
    return undefined;
  }
}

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

export const isLockOrDraft = (name: string): boolean => LOCK_NAME.test(name) || isDraft(name);

export interface Lock {
  /** Throws `FOLDER_IN_USE` if this program was silent for so long that another has taken over. */
  check(): void;
  release(): void;
}

/**
 * Keeps other programs out of a folder. Each contender leaves a file of its own and then looks for others,
 * so two can never both see a free folder.
 */
export function lockFolder(folder: string): Lock {
  const machine = encodeURIComponent(hostname());
  const host = machine + namespaceMark();
  const name = ['.lock', process.pid, birthOf(process.pid) ?? '', randomBytes(4).toString('hex'), host].join(
    '.',
  );
  const path = join(folder, name);
  writing(folder, () => writeFileSync(path, ''));

  const leftovers = readdirSync(folder).filter((other) => other !== name && isLockOrDraft(other));
  for (const other of leftovers) {
    const [, pid, birth = '', otherHost = ''] = LOCK_NAME.exec(other) ?? [];
    const age = Date.now() - (statSync(join(folder, other), { throwIfNoEntry: false })?.mtimeMs ?? 0);
    const isHere = otherHost === host;
    if (!pid || !(isHere ? isAlive(Number(pid), birth) : age < SILENCE_MILLISECONDS)) continue;
    rmSync(path);
    const [otherMachine = ''] = otherHost.split('@');
    const place = otherMachine === machine ? 'in another container' : `on ${otherMachine}`;
    const where = isHere ? '' : ` ${place}. If that has died, try again in a minute`;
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

import { fstatSync, lstatSync, readlinkSync, realpathSync, statSync, type BigIntStats } from 'node:fs';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';

const OWN_DESCRIPTORS = new RegExp(`^(/dev/fd|/proc/${process.pid}(/task/\\d+)?/fd)$`);

/**
 * Where writing to a path leads: to the end of its links, even if nothing is there yet, or to one of this
 * program's own descriptors, as `/dev/stdout` does.
 */
export function destinationOf(path: string): string | number {
  // It throws for links that go in a circle.
  statSync(path, { throwIfNoEntry: false });
  for (;;) {
    const folder = realpathSync.native(dirname(path));
    if (OWN_DESCRIPTORS.test(folder) && /^\d+$/.test(basename(path))) return Number(basename(path));
    if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink())
      return path.endsWith(sep) ? path : join(folder, basename(path));
    const target = readlinkSync(path);
    // Not `join`, which would take a `..` without looking at the link before it.
    path = isAbsolute(target) ? target : folder + sep + target;
  }
}

/** The same text for all the names of one file or folder, made or not. Nothing for a device or a pipe. */
export function identityOf(place: string | number): string | undefined {
  let stats: BigIntStats | undefined;
  try {
    stats =
      typeof place === 'number'
        ? fstatSync(place, { bigint: true })
        : statSync(place, { bigint: true, throwIfNoEntry: false });
    if (!stats) return String(destinationOf(place as string));
  } catch {
    // Opening it will tell what is wrong with the place.
    return typeof place === 'string' ? resolve(place) : undefined;
  }
  return stats.isFile() || stats.isDirectory() ? `${stats.dev}:${stats.ino}` : undefined;
}

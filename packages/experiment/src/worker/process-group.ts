// A worker leads a process group, which holds every program that its runs start.

/** Windows has none. There, Node ends a process's children with it. */
export const HAS_PROCESS_GROUPS = process.platform !== 'win32';

/** Sends a signal to a worker and to all that it has started. */
export function signalGroup(leader: number, signal: NodeJS.Signals): void {
  try {
    process.kill(HAS_PROCESS_GROUPS ? -leader : leader, signal);
  } catch {
    // They have all ended.
  }
}

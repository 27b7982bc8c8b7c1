// Ctrl-Z reaches only the terminal's own process group, so it is passed on to those of the workers.
import { spawn } from 'node:child_process';
import { HAS_PROCESS_GROUPS, signalGroup } from '../worker/process-group';

/** Continues the groups once its input ends, which it does too if this program is killed while it is suspended. */
const WAKE_SCRIPT = 'read line; kill -s CONT -- "$@"';

const leaders = new Set<number>();

/** Has a worker's group be suspended whenever this program is. Gives the function that ends that. */
export function suspendTogether(leader: number): () => void {
  if (HAS_PROCESS_GROUPS && leaders.size === 0) process.on('SIGTSTP', suspend);
  leaders.add(leader);
  return () => {
    leaders.delete(leader);
    if (leaders.size === 0) process.off('SIGTSTP', suspend);
  };
}

function suspend(): void {
  // A program with a handler of its own decides what Ctrl-Z means.
  if (process.listenerCount('SIGTSTP') > 1) return;
  const groups = [...leaders].map((leader) => `-${leader}`);
  const waker = spawn('/bin/sh', ['-c', WAKE_SCRIPT, 'sh', ...groups], {
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  }).on('error', () => undefined);
  if (waker.pid !== undefined) for (const leader of leaders) signalGroup(leader, 'SIGSTOP');

  // Without a listener the signal has its usual effect, so the call returns only after `fg` or `bg`.
  process.off('SIGTSTP', suspend);
  process.kill(process.pid, 'SIGTSTP');
  process.on('SIGTSTP', suspend);
  if (waker.pid !== undefined) waker.stdin.destroy();
}

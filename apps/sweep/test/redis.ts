import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';

export const hasRedis = spawnSync('redis-server', ['--version']).status === 0;
if (!hasRedis && process.env.SIMS_ALL_TESTS)
  throw new Error('redis-server is not installed, so the tests of the queue cannot run.');

/** A real server on 127.0.0.1 that keeps nothing on disk. */
export async function startRedis(port, password, extra = []) {
  const args = ['--bind', '127.0.0.1', '--port', port, '--save', '', '--requirepass', password, ...extra];
  const child = spawn('redis-server', args.map(String), { cwd: tmpdir() });
  const exited = once(child, 'exit');
  let log = '';
  await new Promise((resolve, reject) => {
    child.stdout.on('data', (text) => {
      log += text;
      if (log.includes('Ready to accept')) resolve();
    });
    exited.then(() => reject(new Error(log)));
  });
  const env = { ...process.env, REDISCLI_AUTH: password };
  return {
    ask: (...words) =>
      execFileSync('redis-cli', ['-h', '127.0.0.1', '-p', String(port), ...words], {
        env,
        encoding: 'utf8',
      }).trim(),
    kill() {
      child.kill('SIGKILL');
      return exited;
    },
  };
}

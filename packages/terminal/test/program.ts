import { spawn, spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach } from 'vitest';

/** Runs a built program as a real process, in a folder that is new for each test. */
export function useProgram(url) {
  const main = fileURLToPath(url);
  let folder;
  beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'sims test '))));
  afterEach(() => rmSync(folder, { recursive: true }));

  const words = (args) => [main, ...(Array.isArray(args) ? args : args.split(' ').filter(Boolean))];
  const path = (name = '') => join(folder, name);
  const run = (args, options) =>
    spawnSync(process.execPath, words(args), { cwd: folder, encoding: 'utf8', maxBuffer: 1e9, ...options });
  return {
    main,
    path,
    run,
    json: (args, options) => JSON.parse(run(args, options).stdout),
    read: (name, encoding = 'utf8') => readFileSync(path(name), encoding),
    write: (name, content) => writeFileSync(path(name), content),
    list: (name) => readdirSync(path(name)).sort(),
    /** `ended` gives what `run` would. */
    start(args, options) {
      const child = spawn(process.execPath, words(args), { cwd: folder, ...options });
      const output = { stdout: '', stderr: '' };
      for (const name of ['stdout', 'stderr'])
        child[name].setEncoding('utf8').on('data', (text) => (output[name] += text));
      const ended = new Promise((resolve) => child.on('close', (status) => resolve({ status, ...output })));
      return { child, output, ended };
    },
  };
}

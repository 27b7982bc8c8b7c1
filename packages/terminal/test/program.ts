import { spawn, spawnSync } from 'node:child_process';
import { closeSync, mkdtempSync, openSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterEach, beforeEach } from 'vitest';

const NEVER_INTERRUPTED = { catch: () => new AbortController().signal, release() {} };

/** Calls a program's `main` in `folder`, with files for its streams. */
async function callMain(index, argv, folder, input = '') {
  const { main } = await import(index);
  const streams = mkdtempSync(join(tmpdir(), 'sims streams '));
  writeFileSync(join(streams, 'stdin'), input);
  const open = (name, flags) => openSync(join(streams, name), flags);
  const read = (name) => readFileSync(join(streams, name), 'utf8');
  const descriptors = { stdin: open('stdin', 'r'), stdout: open('stdout', 'a'), stderr: open('stderr', 'a') };
  const home = process.cwd();
  process.chdir(folder);
  try {
    const status = await main(argv, { ...descriptors, interrupts: NEVER_INTERRUPTED });
    return { status, stdout: read('stdout'), stderr: read('stderr') };
  } finally {
    process.chdir(home);
    Object.values(descriptors).forEach(closeSync);
    rmSync(streams, { recursive: true });
  }
}

/** Runs the built `apps/NAME`, in a folder that is new for each test. */
export function useProgram(name) {
  const built = (file) => fileURLToPath(new URL(`../../../apps/${name}/dist/${file}`, import.meta.url));
  const main = built('main.js');
  let folder;
  beforeEach(() => {
    folder = mkdtempSync(join(tmpdir(), 'sims test '));
  });
  afterEach(() => rmSync(folder, { recursive: true }));

  const wordsOf = (args) => (Array.isArray(args) ? args : args.split(' ').filter(Boolean));
  const path = (file = '') => join(folder, file);
  const runProcess = (args, options) =>
    spawnSync(process.execPath, [main, ...wordsOf(args)], {
      cwd: folder,
      encoding: 'utf8',
      maxBuffer: Infinity,
      ...options,
    });
  const run = async (args, { input } = {}) => {
    // `sims` loads a module itself, and Node can unload neither that nor the hooks that it needs.
    const loadsModule = name === 'cli' && wordsOf(args).some((word) => /\.[cm]?[jt]s$/.test(word));
    if (loadsModule) return runProcess(args, { input });
    return callMain(built('index.js'), wordsOf(args), folder, input);
  };
  return {
    main,
    path,
    /** In this process, so one at a time. */
    run,
    json: async (args, options) => JSON.parse((await run(args, options)).stdout),
    /** As a process of its own: for its environment, its memory and its exit. */
    runProcess,
    /** As a process that goes on: for signals and pipes. `ended` gives what `run` would. */
    start(args, options) {
      const child = spawn(process.execPath, [main, ...wordsOf(args)], { cwd: folder, ...options });
      const output = { stdout: '', stderr: '' };
      for (const stream of ['stdout', 'stderr'])
        child[stream].setEncoding('utf8').on('data', (text) => {
          output[stream] += text;
        });
      const ended = new Promise((resolve) => child.on('close', (status) => resolve({ status, ...output })));
      return { child, output, ended };
    },
    read: (file, encoding = 'utf8') => readFileSync(path(file), encoding),
    write: (file, content) => writeFileSync(path(file), content),
    list: (file) => readdirSync(path(file)).sort(),
  };
}

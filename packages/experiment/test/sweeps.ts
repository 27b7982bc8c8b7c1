import { runSweep } from '@sims/experiment';
import { prepareSweep } from '@sims/experiment/portable';
import { randomUUID } from 'node:crypto';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { old as coin } from './fixtures/coins.mjs';

const scratch = join(tmpdir(), `sims sweeps ${randomUUID()}`);
/** For each file's `afterAll`. Files share this module, so a hook of its own would serve only the first. */
export const removeScratch = () => rmSync(scratch, { recursive: true, force: true });

let made = 0;
export function newPath(ending = '') {
  mkdirSync(scratch, { recursive: true });
  made++;
  return join(scratch, `${made}${ending}`);
}

/** A catalog with these editions of the coin. */
export const coins = (...names) => ({
  coin: names.map((exportName) => ({
    url: new URL('./fixtures/coins.mjs', import.meta.url).href,
    exportName,
  })),
});

/** Writes a plain function as a module, and gives its path. */
export function moduleOf(model) {
  const path = newPath('.mjs');
  writeFileSync(path, `export default ${model}`);
  return path;
}

export const sweep = (plan, options, folder = newPath()) =>
  runSweep({ model: 'coin', seed: 1, ...plan }, folder, { catalog: coins('old'), workers: 1, ...options });

/** The same without a process or a folder, and so far quicker. Its model is the thing itself, and no name. */
export async function sweepHere({ model = coin, ...plan }) {
  const prepared = await prepareSweep(model, { seed: 1, ...plan });
  return prepared.summarize(prepared.runAll());
}

export const read = ({ folder, csv }, name) => csv?.[name] ?? readFileSync(join(folder, name), 'utf8');
export const tables = (done, names = ['runs', 'summary']) => names.map((name) => read(done, `${name}.csv`));
export const rowsOf = (done, name = 'runs') => read(done, `${name}.csv`).trimEnd().split('\n');

/** Starts a sweep, and stops it once it has recorded some runs. */
export async function interrupted(plan, runs, options) {
  const [folder, stop] = [newPath(), new AbortController()];
  const result = await sweep(
    plan,
    { signal: stop.signal, onProgress: (progress) => progress.runs >= runs && stop.abort(), ...options },
    folder,
  );
  if (result) throw new Error('The sweep finished.');
  return folder;
}

import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const here = (path) => fileURLToPath(new URL(path, import.meta.url));
export const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;
export const median = (values) => values.toSorted((first, second) => first - second)[values.length >> 1];
export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** What `work` gives, with the milliseconds that it took. */
export function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}

export function describeTimes(runs) {
  const times = runs.map(({ ms }) => ms);
  return `median ${median(times).toPrecision(3)} ms, slowest ${Math.max(...times).toPrecision(3)} ms`;
}

/** Node's options for a program that reports its peak memory and CPU seconds, which `usageIn` reads. */
export const WITH_USAGE = ['--require', here('report-usage.cjs')];

/** The memory is the peak of the program and its processes together. The CPU seconds are its own. */
export function usageIn(stderr) {
  const usage = JSON.parse(/^usage (.*)$/m.exec(stderr)[1]);
  const peaks = new Map(
    Array.from(stderr.matchAll(/^peak (\d+) (.*)$/gm), ([, pid, peak]) => [pid, Number(peak)]),
  );
  // A sweep makes its files and its report once its processes have ended.
  const beside = Number(
    /^own (.*)/m.exec(stderr.slice(stderr.lastIndexOf('\npeak ')))?.[1] ?? usage.megabytes,
  );
  const together = [...peaks.values()].reduce((sum, peak) => sum + peak, beside);
  return { ...usage, megabytes: Math.max(usage.megabytes, together) };
}

/** Runs a Node program to its end, and gives its seconds, its CPU seconds and its peak memory. */
export function measureProcess(args) {
  const options = { encoding: 'utf8', stdio: ['ignore', 'ignore', 'pipe'] };
  const { result, ms } = timed(() => spawnSync(process.execPath, [...WITH_USAGE, ...args], options));
  if (result.status !== 0) throw new Error(`${args.join(' ')} failed:\n${result.stderr}`);
  return { seconds: ms / 1000, ...usageIn(result.stderr) };
}

/** The same for `sims-sweep`, in a folder that is thrown away. `inspect` may add what it reads there. */
export function measureSweep(args, inspect = () => ({})) {
  const out = mkdtempSync(join(tmpdir(), 'sims-bench-'));
  try {
    const command = [here('../apps/sweep/dist/main.js'), ...args.split(' '), '--seed=1', `--out=${out}`];
    return { ...measureProcess(command), ...inspect(out) };
  } finally {
    rmSync(out, { recursive: true });
  }
}

export const rounds = (count, measure) => Array.from({ length: count }, measure);

/** The ratio of the medians of some pairs, with the least and the greatest ratio of one pair. */
export function describeRatios(pairs) {
  const text = (ratio) => String(Number(ratio.toPrecision(ratio < 1 ? 2 : 3)));
  const ratios = pairs.map(([over, under]) => over / under);
  const middle = median(pairs.map(([over]) => over)) / median(pairs.map(([, under]) => under));
  return `${text(middle)} (${text(Math.min(...ratios))} to ${text(Math.max(...ratios))})`;
}

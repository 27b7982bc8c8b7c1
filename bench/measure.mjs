import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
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

/** Runs a Node program to its end, and gives its seconds, its CPU seconds and its peak memory. */
export function measureProcess(args, options = {}) {
  const start = performance.now();
  const { status, stderr } = spawnSync(process.execPath, ['--require', here('report-usage.cjs'), ...args], {
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe'],
    ...options,
  });
  if (status !== 0) throw new Error(`${args.join(' ')} failed:\n${stderr}`);
  return {
    seconds: (performance.now() - start) / 1000,
    ...JSON.parse(/^usage (.*)$/m.exec(stderr)[1]),
  };
}

/** The same for `sims-sweep`, in a folder that is thrown away. */
export function measureSweep(args) {
  const out = mkdtempSync(join(tmpdir(), 'sims-bench-'));
  try {
    return measureProcess([
      here('../apps/sweep/dist/main.js'),
      ...args.split(' '),
      '--seed',
      '1',
      '--out',
      out,
    ]);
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

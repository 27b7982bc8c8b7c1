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

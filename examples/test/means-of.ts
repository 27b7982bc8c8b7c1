import { expect } from 'vitest';

/** A metric's mean at each point of a sweep. `sweep` is the program, from `useProgram`. */
export async function meansOf(sweep, args, metric) {
  const { status, stdout, stderr } = await sweep.run(['run', ...args, '--seed=1', '--out=out', '--json']);
  expect(status, stderr).toBe(0);
  return JSON.parse(stdout).points.map(({ estimates }) => estimates[metric].mean);
}

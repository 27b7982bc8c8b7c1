import { useProgram } from '@sims/terminal/test-program';
import { existsSync } from 'node:fs';
import { vi } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';

/** It takes a millisecond, and leaves a mark in runs.log. */
export const SLOW_MODEL = `import { appendFileSync } from 'node:fs';
export default ({ size = 1 }, rng) => {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
  appendFileSync('runs.log', '.');
  return { x: size * rng.float(), lucky: rng.chance(0.3) };
};`;

export function useSweep() {
  const program = useProgram('sweep');
  const textOf = (name) => (existsSync(program.path(name)) ? program.read(name) : '');
  return {
    ...program,
    until: (holds) => vi.waitUntil(holds, { timeout: 60_000, interval: 10 }),
    runsMade: () => textOf('runs.log').length,
    /** Those in whole lines of the journal. */
    runsKept: (folder) =>
      textOf(`${folder}/journal.jsonl`)
        .split('\n')
        .slice(0, -1)
        .reduce((sum, line) => sum + JSON.parse(line)[1].length, 0),
    files: (folder) =>
      Object.fromEntries(
        ['runs.csv', 'summary.csv', 'differences.csv', 'series.csv', 'counts.csv', 'report.html'].map(
          (name) => [name, textOf(`${folder}/${name}`)],
        ),
      ),
  };
}

export const TRACED_REPLICATES = isRelease ? 1500 : 60;
/** A plan with all that a run can be asked for on its way. */
export const TRACED = `run zombie --vary biteChance=0.5,0.9 --replicates ${TRACED_REPLICATES} --seed 1 --metric share=turned/initialHumans --series finalHumans,share --every 7 --count humanDied.cause --count turned`;

// Whole processes, from start to exit, with their files.
import { rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describeRatios, here, measureProcess, measureSweep, median, rounds } from './measure.mjs';
import { installed, runSide } from './sides.mjs';
import { WORKLOADS } from './workloads.mjs';

const peers = installed('C', 'Mesa');
const seconds = (results, side) => `${median(results.map((round) => round[side])).toPrecision(3)} s`;
const speedRatio = (results, side, other) => describeRatios(results.map((each) => [each[other], each[side]]));

const starts = rounds(21, () => ({
  sims: measureProcess([here('../apps/cli/dist/main.js'), 'zombie', '--json']).seconds,
  node: measureProcess(['-e', '0']).seconds,
}));
console.log(
  `sims zombie --json: ${seconds(starts, 'sims')}, ${speedRatio(starts, 'node', 'sims')} × the time of node -e 0`,
);

const RUNS = 200_000;
const sweeps = rounds(3, () => ({
  C: peers.includes('C') && runSide('C', WORKLOADS.small, RUNS).processSeconds,
  one: measureSweep(`run zombie --replicates ${RUNS} --workers 1`).seconds,
  two: measureSweep(`run zombie --replicates ${RUNS} --workers 2`).seconds,
}));
console.log(`A sweep of ${RUNS} runs on one worker: ${seconds(sweeps, 'one')}`);
if (peers.includes('C')) console.log(`  ${speedRatio(sweeps, 'one', 'C')} × C`);
console.log(`  two workers are ${speedRatio(sweeps, 'two', 'one')} × one`);

// The middle of the classic grid is `small`, so 410 runs of that are as much work.
const PLOT = join(tmpdir(), 'sims-bench-mesa.png');
// Once, since it takes a minute.
const Mesa = peers.includes('Mesa') && runSide('Mesa', WORKLOADS.small, 410, { PLOT }).processSeconds;
const classics = rounds(3, () => ({
  Mesa,
  one: measureSweep('--workers 1').seconds,
  two: measureSweep('--workers 2').seconds,
}));
rmSync(PLOT, { force: true });
for (const side of ['one', 'two']) {
  const ratio = peers.includes('Mesa') ? `, ${speedRatio(classics, side, 'Mesa')} × Mesa in one process` : '';
  console.log(
    `The classic sweep on ${side === 'one' ? 'one worker' : 'two workers'}: ${seconds(classics, side)}${ratio}`,
  );
}

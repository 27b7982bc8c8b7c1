// The outbreak beside the first release. A few percent are lost in the noise between two processes, so both
// engines run in one, and take turns of some milliseconds.
import { zombie } from '@sims/zombie-sim';
import { execFileSync } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { describeRatios, here, rounds, timed } from './measure.mjs';
import { installed, RELEASE } from './sides.mjs';
import { paramsOf } from './workloads.mjs';

const ROUNDS = 7;
/** Runs in a round, and timesteps in a turn. */
const SIZES = { small: [30_000, 3000], town: [80, 15], million: [1, 1] };

const [, script, workload] = process.argv;
if (script === here('release.mjs') && workload) console.log(JSON.stringify(await race(workload)));
else if (installed('release').length > 0) {
  for (const name of Object.keys(SIZES)) {
    // A process for each round, since the compiler's choices differ from one to the next.
    const times = rounds(ROUNDS, () =>
      JSON.parse(execFileSync(process.execPath, [here('release.mjs'), name])),
    );
    console.log(
      `${name}: ${describeRatios(times.map(([ours, theirs]) => [theirs / ours, 1]))} × release ${RELEASE.commit}`,
    );
  }
}

/** The milliseconds that each engine takes for the same runs. */
async function race(name) {
  const released = await import(pathToFileURL(`${RELEASE.folder}/packages/zombie-sim/dist/index.js`));
  const sides = [zombie, released.zombie].map((model) => ({ turns: turnsOf(model, name), ms: 0 }));
  for (let turn = 0, done = false; !done; turn++) {
    for (const side of turn % 2 ? sides.toReversed() : sides) {
      const { result, ms } = timed(() => side.turns.next());
      side.ms += ms;
      done = result.done;
    }
  }
  return sides.map(({ ms }) => ms);
}

function* turnsOf(model, name) {
  const [params, [runs, turn]] = [paramsOf(name), SIZES[name]];
  for (let seed = 0, steps = 0; seed < runs; seed++) {
    for (const outbreak = model.create({ seed, params }); !outbreak.done; outbreak.step())
      if (++steps % turn === 0) yield;
  }
}

// What mods and walls cost, and how well `best` plays a Halloween that is beyond the solver.
import crypt from '@sims/examples/halloween/crypt';
import { halloween } from '@sims/halloween';
import { describeRatios, describeTimes, rounds, seeds, timed } from './measure.mjs';
import { runSide } from './sides.mjs';
import { WORKLOADS } from './workloads.mjs';

const VARIANTS = ['subclassed', 'walled', 'fleeing'];
const town = (variant) => runSide('ours', WORKLOADS.town, 60, { SIMS_VARIANT: variant }).speed;
const speeds = rounds(3, () => ['stock', ...VARIANTS].map(town));
VARIANTS.forEach((variant, index) => {
  console.log(
    `town, ${variant}: ${describeRatios(speeds.map((round) => [round[index + 1], round[0]]))} × stock`,
  );
});

for (const walls of [0, 20, 1000]) {
  const { megabytes, seconds } = runSide('ours', WORKLOADS.wilderness, 1, {
    SIMS_VARIANT: 'walled',
    SIMS_WALLS: walls,
  });
  console.log(`${walls} walls on 30,000 × 30,000: ${Math.round(megabytes)} MB, ${seconds.toFixed(2)} s`);
}

// Without its own monsters the crypt deals the stock games, where the solver knows which can be won.
const STOCK_GAMES = { 'monsters.mummy.weight': 0, 'monsters.slime.weight': 0 };
for (const [name, model, params, policy] of [
  ['stock games, solved', halloween, {}, 'best'],
  ['stock games, searched', crypt, STOCK_GAMES, 'best'],
  ['the crypt, searched', crypt, {}, 'best'],
  ['the crypt, greedy', crypt, {}, 'greedy'],
]) {
  const games = seeds(50).map((seed) =>
    timed(() => model.create({ seed, params }).play(policy).metrics().won),
  );
  console.log(
    `${name}: wins ${games.filter(({ result }) => result).length} of ${games.length}, ${describeTimes(games)}`,
  );
}

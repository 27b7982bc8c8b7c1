// What a fork and an undo cost.
import { halloween } from '@sims/halloween';
import { rpg } from '@sims/rpg-party';
import { maze } from '@sims/rpsls-maze';
import { zombie } from '@sims/zombie-sim';
import { describeTimes, median, rounds, seeds, timed } from './measure.mjs';

const FORKS = 200;
const microseconds = (game) => (1000 * timed(() => rounds(FORKS, () => void game.fork())).ms) / FORKS;
const describe = (games) => {
  const times = games.map((game) => median(rounds(5, () => microseconds(game))));
  return `median ${median(times).toFixed(0)} µs, slowest ${Math.max(...times).toFixed(0)} µs`;
};

for (const model of [halloween, maze, rpg, zombie]) {
  const games = seeds(25).map((seed) => {
    const { history } = model.create({ seed }).play();
    return model.create({ seed }).play(() => history.slice(0, history.length >> 1));
  });
  console.log(`A fork of ${model.id} at half-way: ${describe(games)}`);
}

for (const actions of [10, 100_000]) {
  const game = halloween
    .create({ seed: 1 })
    .play(() => seeds(actions).map((turn) => (turn % 2 ? 'west' : 'east')));
  console.log(`A fork of halloween after ${actions} moves: ${describe([game])}`);
}

const { result: large, ms } = timed(() => halloween.create({ seed: 1, params: { rows: 100, columns: 100 } }));
const undos = rounds(11, () => {
  large.step('east');
  return timed(() => {
    large.undo();
    return large.view();
  });
});
console.log(`Undo and view on 100 × 100: ${describeTimes(undos)}. Its set-up took ${ms.toFixed(0)} ms.`);

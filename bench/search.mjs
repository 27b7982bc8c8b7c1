// How fast search is beside boardgame.io's, and how well it plays.
import { Rng, searchPolicy } from '@sims/core';
import { maze } from '@sims/rpsls-maze';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describeRatios, here, mean, median, seeds, timed } from './measure.mjs';
import { forBoardgameIo, forSims, freeCells, POINTS, resultOf } from './noughts.mjs';

const [ITERATIONS, ROUNDS, GAMES_A_ROUND, MAZES] = [300, 5, 20, 300];
const withError = (values) => {
  const sd = Math.sqrt(mean(values.map((value) => (value - mean(values)) ** 2)));
  return `${mean(values).toFixed(3)} ± ${((1.96 * sd) / Math.sqrt(values.length)).toFixed(3)}`;
};

if (existsSync(here('baselines/node_modules/boardgame.io'))) await besideBoardgameIo();
else console.log('Left out: boardgame.io. It needs npm install --prefix bench/baselines.');

const mazes = seeds(MAZES).map((seed) =>
  timed(() => Number(maze.create({ seed }).play('search').metrics().won)),
);
const seconds = median(mazes.map(({ ms }) => ms)) / 1000;
console.log(
  `search wins ${withError(mazes.map(({ result }) => result))} of ${MAZES} default mazes, in ${seconds.toFixed(1)} s each`,
);

async function besideBoardgameIo() {
  // Otherwise it checks its state at every move.
  process.env.NODE_ENV = 'production';
  const require = createRequire(here('baselines/'));
  const { MCTSBot } = require('boardgame.io/ai');
  const { Client } = require('boardgame.io/client');

  const ours = (seed) => {
    const policy = searchPolicy({ score: ({ points }) => points, iterations: ITERATIONS });
    const game = forSims.create({ seed });
    const { ms } = timed(() => game.play(policy));
    return { points: game.metrics().points, ms, decisions: game.history.length };
  };
  const theirs = async (seed) => {
    const client = Client({ game: forBoardgameIo, numPlayers: 2, debug: false });
    const bot = new MCTSBot({
      game: forBoardgameIo,
      ...forBoardgameIo.ai,
      seed: `${seed}`,
      iterations: ITERATIONS,
    });
    const [rng, tally] = [new Rng(seed), { ms: 0, decisions: 0 }];
    for (let state = client.store.getState(); !state.ctx.gameover; state = client.store.getState()) {
      const start = performance.now();
      if (state.ctx.currentPlayer === '0') client.moves.mark(rng.pick(freeCells(state.G.cells)));
      else {
        client.store.dispatch((await bot.play(state, '1')).action);
        [tally.ms, tally.decisions] = [tally.ms + performance.now() - start, tally.decisions + 1];
      }
    }
    return { ...tally, points: POINTS[resultOf(client.store.getState().G.cells)] };
  };

  const sides = [ours, theirs].map((play) => ({ play, points: [], times: [] }));
  for (const round of seeds(ROUNDS)) {
    for (const { play, points, times } of sides) {
      const games = [];
      for (const seed of seeds(GAMES_A_ROUND)) games.push(await play(round * GAMES_A_ROUND + seed));
      points.push(...games.map((game) => game.points));
      times.push(
        (1000 * mean(games.map(({ ms }) => ms))) / mean(games.map(({ decisions }) => decisions)) / ITERATIONS,
      );
    }
  }
  ['searchPolicy', 'MCTSBot'].forEach((name, side) => {
    const { points, times } = sides[side];
    console.log(
      `${name}: ${median(times).toPrecision(3)} µs an iteration, ${withError(points)} points a game`,
    );
  });
  console.log(
    `searchPolicy is ${describeRatios(seeds(ROUNDS).map((round) => [sides[1].times[round], sides[0].times[round]]))} × as fast`,
  );
}

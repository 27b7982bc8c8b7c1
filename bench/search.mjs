// How fast search is beside boardgame.io's, and how well it plays.
import { searchPolicy } from '@sims/core';
import { maze } from '@sims/rpsls-maze';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { describeRatios, here, mean, median, seeds, timed } from './measure.mjs';
import { noughts } from './noughts.mjs';
import { pegs } from './pegs.mjs';

const [ROUNDS, MAZES] = [5, 50];
/** Iterations, and the games of a round with that many. */
const BUDGETS = [
  [200, 40],
  [1000, 10],
];
const withError = (values) => {
  const sd = Math.sqrt(mean(values.map((value) => (value - mean(values)) ** 2)));
  return `${mean(values).toFixed(3)} ± ${((1.96 * sd) / Math.sqrt(values.length)).toFixed(3)}`;
};

if (existsSync(here('baselines/node_modules/boardgame.io')))
  for (const contest of [pegs, noughts])
    for (const budget of BUDGETS) await besideBoardgameIo(contest, ...budget);
else console.log('Left out: boardgame.io. It needs npm install --prefix bench/baselines.');

const mazes = seeds(MAZES).map((seed) =>
  timed(() => Number(maze.create({ seed }).play('search').metrics().won)),
);
const seconds = median(mazes.map(({ ms }) => ms)) / 1000;
console.log(
  `search wins ${withError(mazes.map(({ result }) => result))} of ${MAZES} default mazes, in ${seconds.toFixed(1)} s each`,
);

async function besideBoardgameIo(contest, iterations, gamesARound) {
  // Otherwise it checks its state at every move.
  process.env.NODE_ENV = 'production';
  const require = createRequire(here('baselines/'));
  const { MCTSBot } = require('boardgame.io/ai');
  const { Client } = require('boardgame.io/client');

  const policy = searchPolicy({ score: ({ points }) => points, iterations });
  const mcts = (gameOf, numPlayers) => async (run) => {
    const seed = `${run.seed} ${run.history.length}`;
    const game = gameOf(run.view(), seed);
    const state = Client({ game, numPlayers, debug: false }).store.getState();
    const { action } = await new MCTSBot({ game, ...game.ai, seed, iterations }).play(state, '0');
    run.step(String(action.payload.args[0]));
  };
  const sides = [
    ['searchPolicy', (run) => run.play(policy, { maxSteps: 1 })],
    ...Object.entries(contest.peers).map(([name, peer]) => [name, mcts(...peer)]),
  ].map(([name, move]) => ({ name, move, points: [], times: [] }));

  // The first round only warms them up.
  for (const round of seeds(ROUNDS + 1)) {
    for (const { move, points, times } of sides) {
      const games = [];
      for (const seed of seeds(gamesARound))
        games.push(await playOne(contest, move, round * gamesARound + seed));
      points.push(...games.map((game) => game.points));
      if (round > 0) times.push((1000 * mean(games.flatMap(({ moves }) => moves))) / iterations);
    }
  }
  console.log(`${contest.model.params.spec.meaning}, with ${iterations} iterations:`);
  for (const { name, points, times } of sides) {
    const ratio = describeRatios(times.map((time, round) => [time, sides[0].times[round]]));
    console.log(
      `  ${name}: ${median(times).toPrecision(3)} µs an iteration, ${ratio} × ours; ${withError(points)} points`,
    );
  }
}

/** Luck would drown the difference in results, so a game's points are those of best play, less what each move gave away. */
async function playOne({ model, best, worthOf, worthAfter }, move, seed) {
  const [run, moves] = [model.create({ seed }), []];
  let points = best;
  while (!run.done) {
    const [view, start] = [run.view(), performance.now()];
    await move(run);
    moves.push(performance.now() - start);
    points -= worthOf(view) - worthAfter(view, run.history.at(-1));
  }
  return { points, moves };
}

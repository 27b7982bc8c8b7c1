// How fast the exact odds are.
import { maze, odds } from '@sims/rpsls-maze';
import { describeTimes, mean, seeds, timed } from './measure.mjs';

for (const [size, detours, games] of [
  [7, 0, 2000],
  [7, 2, 2000],
  [7, 4, 20],
  [15, 2, 20],
]) {
  const views = seeds(games).map((seed) => maze.create({ seed, params: { size } }).view());
  const runs = views.map((view) => timed(() => odds(view, { detours })));
  const chance = mean(runs.map(({ result }) => result.winChance));
  console.log(
    `size ${size}, ${detours} detours: mean chance ${chance.toFixed(4)} in ${games} mazes; ${describeTimes(runs)}`,
  );
}

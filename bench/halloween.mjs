// How fast the solver is, and how short its plans are.
import { halloween, solve } from '@sims/halloween';
import { lowerBound } from './halloween-bound.mjs';
import { describeTimes, mean, seeds, timed } from './measure.mjs';

for (const [side, games] of [
  [3, 1000],
  [10, 5],
  [100, 1],
]) {
  const views = seeds(games).map((seed) =>
    halloween.create({ seed, params: { rows: side, columns: side } }).view(),
  );
  const runs = views.map((view) => ({ view, ...timed(() => solve(view)) }));
  const won = runs.filter(({ result }) => result.verdict === 'winnable');
  const turns = mean(won.map(({ result }) => result.turns));
  console.log(
    `${side} × ${side}: ${won.length} of ${games} winnable, in ${turns.toFixed(1)} turns; ${describeTimes(runs)}`,
  );
  if (side > 3) continue;

  const bounds = won.map(({ view }) => lowerBound(view));
  if (won.some(({ result }, index) => result.turns < bounds[index]))
    throw new Error('A plan beats its lower bound.');
  console.log(
    `  ${(100 * (turns / mean(bounds) - 1)).toFixed(0)}% above a lower bound of ${mean(bounds).toFixed(1)} turns`,
  );
}

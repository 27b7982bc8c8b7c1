// How fast the solver is, how short its plans are, and how hard the levels.
import { halloween, parOf, solve } from '@sims/halloween';
import { describeTimes, mean, seeds, timed } from './measure.mjs';

const percent = (share) => `${(100 * share).toFixed(1)}%`;

function report(name, games, options, solver) {
  const views = seeds(games).map((seed) => halloween.create({ seed, ...options }).view());
  const runs = views.map((view) => timed(() => solver(view)));
  const plans = runs.map(({ result }) => result).filter(({ verdict }) => verdict === 'winnable');
  const [turns, bound] = ['turns', 'lowerBound'].map((field) => mean(plans.map((plan) => plan[field])));
  const actions = plans.map(({ plan }) => plan.length).sort((first, second) => first - second);
  console.log(`${name}: ${plans.length} of ${games} winnable; ${describeTimes(runs)}`);
  console.log(
    `  ${turns.toFixed(1)} turns, ${percent(turns / bound - 1)} above the lower bound; a median of ${actions[actions.length >> 1]} actions; ${plans.filter(({ shortest }) => shortest).length} proved shortest`,
  );
}

for (const [side, games] of [
  [3, 300],
  [10, 5],
  [100, 1],
])
  report(`${side} × ${side}`, games, { params: { rows: side, columns: side } }, solve);

for (const preset of Object.keys(halloween.presets)) {
  report(`${preset}, par`, 30, { preset }, parOf);
  const won = seeds(10_000).map((seed) => halloween.create({ seed, preset }).play('careful').metrics().won);
  console.log(`  careful wins ${percent(mean(won.map(Number)))} of ${won.length}`);
}

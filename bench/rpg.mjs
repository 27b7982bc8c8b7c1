// The balance of the adventure.
import { rpg } from '@sims/rpg-party';
import { mean, seeds } from './measure.mjs';

const TYPES = ['warrior', 'rogue', 'offensiveMage', 'defensiveMage'];
const percent = (runs, name) => `${(100 * mean(runs.map((run) => Number(run[name])))).toFixed(1)}%`;

function report(count, given, preset = 'classic') {
  const params = rpg.params.resolve(rpg.presets[preset].params, given);
  const runs = seeds(count).map((seed) => rpg.create({ seed, params }).play().metrics());
  console.log(
    `${preset} ${JSON.stringify(given)}, ${count} seeds: a death in ${percent(runs, 'anyDeath')}, all dead in ${percent(runs, 'wiped')}`,
  );
  return runs;
}

const runs = report(10_000, {});
for (const type of TYPES) {
  const each = (name) =>
    (mean(runs.map((run) => run[type + name])) / mean(runs.map((run) => run[`${type}SetOut`]))).toFixed(2);
  console.log(
    `  each ${type}: ${['Dealt', 'Taken', 'Prevented', 'Died'].map((name) => `${name.toLowerCase()} ${each(name)}`).join(', ')}`,
  );
}
for (const preset of ['stroll', 'deadly', 'balanced']) report(2000, {}, preset);
for (const type of TYPES) report(2000, { party: [...TYPES, type, type, type] }, 'balanced');

import { useProgram } from '@sims/terminal/test-program';
import { mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';
import { isRelease } from '../../scripts/tier.mjs';
import connectFour from '../dist/connect-four.js';

const sweep = useProgram('sweep');
const MODEL = fileURLToPath(new URL('../dist/connect-four.js', import.meta.url));
const LEFT = 'export default function* (game) { for (;;) yield game.actions()[0]; }';
const POLICIES = {
  random: 'random',
  *'left.mjs'(game) {
    for (;;) yield game.actions()[0];
  },
};

const run = (args, model = MODEL) => sweep.run(['run', model, ...`${args} --seed 1 --workers 1`.split(' ')]);

function rowsOf(file) {
  const [names, ...rows] = sweep
    .read(file)
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((cells) => Object.fromEntries(cells.map((cell, index) => [names[index], cell])));
}

/** Each row of runs.csv is the game that the library plays with its seed and policies. */
function expectGames(folder, count, fixed = {}) {
  const rows = rowsOf(`${folder}/runs.csv`).map((row) => ({ ...fixed, ...row }));
  expect(rows).toHaveLength(count);
  for (const row of rows) {
    const lineup = { red: POLICIES[row['policy.red']], yellow: POLICIES[row['policy.yellow']] };
    const metrics = connectFour.create({ seed: row.seed }).play(lineup).metrics();
    expect([row.discs, row['score.red'], row['score.yellow']].map(Number)).toEqual([
      metrics.discs,
      connectFour.score(metrics, 'red'),
      connectFour.score(metrics, 'yellow'),
    ]);
  }
}

it('plays every pair of policies, and draws a heat map of each score', async () => {
  sweep.write('left.mjs', LEFT);
  const result = await run(
    '--vary policy.red=random,left.mjs --vary policy.yellow=random,left.mjs --replicates 5 --out out',
  );
  expect(result.status).toBe(0);
  expectGames('out', 20);
  expect(sweep.read('out/report.html')).toMatch(/mean score\.red[^]*mean score\.yellow/);
});

it.runIf(isRelease)('takes policies from a plan, extends it, and says how to repeat it', async () => {
  mkdirSync(sweep.path('plans'));
  sweep.write('plans/left.mjs', LEFT);
  const plan = { model: MODEL, set: { policy: { yellow: 'left.mjs' } }, vary: { 'policy.red': ['random'] } };
  sweep.write('plans/plan.json', JSON.stringify(plan));
  await run('--replicates 2 --out first', 'plans/plan.json');
  await sweep.run('extend first --replicates 4 --workers 1 --out more');
  expectGames('more', 4, { 'policy.yellow': 'left.mjs' });
  expect(sweep.read('more/report.html')).toMatch(/--set policy\.yellow=\S*left\.mjs/);
});

it.runIf(isRelease)('gives policy to the players who have none of their own', async () => {
  sweep.write('left.mjs', LEFT);
  await run('--set policy=random --set policy.red=left.mjs --replicates 3 --out out');
  expectGames('out', 3, { 'policy.red': 'left.mjs', 'policy.yellow': 'random' });
});

it.runIf(isRelease)('fails a run in which a policy gives up, which would else be a draw', async () => {
  sweep.write('quit.mjs', 'export default () => [];');
  await run('--set policy=random --set policy.yellow=quit.mjs --out out');
  expect(sweep.read('out/runs.csv')).toContain('The policy of yellow gave up.');
});

it.runIf(isRelease).each([
  ['--set policy.rde=random', /policy\.rde: there is no player "rde".*red/],
  ['--vary policy.red=random,serch', /no policy "serch"/],
  ['--vary policy=random,search --set policy.red=random --set policy.yellow=random', /would change nothing/],
  ['--set policy.red=random', /has no players/, 'maze'],
])('refuses %s', async (args, message, model = MODEL) => {
  expect(await run(`${args} --out out`, model)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

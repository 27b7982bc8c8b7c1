import { halloween } from '@sims/halloween';
import { rpg } from '@sims/rpg-party';
import { maze } from '@sims/rpsls-maze';
import { zombie } from '@sims/zombie-sim';
import { mkdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { isRelease, releaseOnly } from '../../../scripts/tier.mjs';
import { useSweep } from './sweep';

const sweep = useSweep();

it.each([
  ...releaseOnly(['halloween', halloween, 'monsters.ghoul.attack.max', undefined]),
  ['maze', maze, 'physicists.curie.health', 'greedy'],
  ...releaseOnly(['rpg', rpg, 'hours', undefined]),
  ['zombie', zombie, 'humans', undefined],
])('gives rows of %s that repeat alone', async (name, model, param, policy) => {
  await sweep.run(
    `run ${name} --vary ${param}=20,40 --replicates 2 --out here ${policy ? `--set policy=${policy}` : ''}`,
  );
  const rows = sweep
    .read('here/runs.csv')
    .trimEnd()
    .split('\n')
    .slice(1)
    .map((row) => row.split(','));
  expect(rows).toHaveLength(4);
  for (const [value, , seed, ...metrics] of rows) {
    const alone = model
      .create({ seed, params: { [param]: value } })
      .play(policy)
      .metrics();
    expect(metrics).toEqual([...Object.values(alone).map((metric) => String(Number(metric))), '']);
  }
});

it.each([
  ...releaseOnly(
    ['', /Distributions[^]*aria-label="rect"/],
    ['--vary biteChance=0.5..0.9:0.2', /aria-label="area"[^]*aria-label="line"/],
    ['--vary humans=1..4 --vary zombies=1,2', /aria-label="cell"/],
  ),
  [
    '--vary humans=9,20 --vary zombies=1,2 --vary consumeItems=true,false --paired',
    /finalHumans, consumeItems true[^]*Paired differences/,
  ],
])('draws a report for "%s" whose command repeats the sweep', async (plan, charts) => {
  sweep.write('config.yaml', 'width: 20\nhumans: 25\n');
  const { stdout } = await sweep.run(`run zombie ${plan} --config config.yaml --replicates 5 --out first`);
  const report = sweep.read('first/report.html');
  expect([report, stdout]).toEqual([
    expect.stringMatching(charts),
    expect.stringMatching(/finalHumans[^]* ± /),
  ]);
  expect(report).not.toMatch(/NaN|<script|src=/);
  await sweep.run(`${/<code>sims-sweep (.*?)<\/code>/.exec(report)[1]} --out second`);
  expect(sweep.files('second')).toEqual(sweep.files('first'));
});

it('reads a plan from a file, with paths beside it, and lets options win', async () => {
  mkdirSync(sweep.path('plans'));
  sweep.write('plans/quit.mjs', 'export default () => [];');
  sweep.write(
    'plans/plan.yaml',
    'model: Maze\nvary:\n  heroHealth: 100..200:100\n  policy: [greedy, quit.mjs]\nset: { size: 5 }\nreplicates: "90"\nseed: 7\nprecision: { moves: 9 }\n',
  );
  await sweep.run('run plans/plan.yaml --replicates 60 --out file');
  await sweep.run(
    'run maze --vary heroHealth=100,200 --vary policy=greedy,plans/quit.mjs --set size=5 --replicates 60 --seed 7 --precision moves=9 --out line',
  );
  expect(sweep.files('file')).toEqual(sweep.files('line'));
  expect(sweep.runsKept('file')).toBe(4 * 60);
});

it.runIf(isRelease)('draws each outbreak with --plots', async () => {
  expect(await sweep.json('run zombie --vary biteChance=0.5,0.8 --plots --json')).toMatchObject({
    runs: 2,
    errors: 0,
  });
  expect(sweep.list('out/zombie-001/plots')).toEqual(['biteChance-0.5_r1.png', 'biteChance-0.8_r1.png']);
});

it.runIf(isRelease)('tunes, and exits 1 when the target is out of reach', async () => {
  sweep.write('line.mjs', 'export default ({ k, lift }, rng) => ({ y: k + lift + rng.float() });');
  const answer = await sweep.json('tune line.mjs --param k=0..100 --target y=40.5 --set lift=3 --json');
  expect([Object.keys(answer), answer.reached, answer.value]).toEqual([
    ['reached', 'value', 'mean', 'low', 'high', 'runs', 'values', 'targets'],
    true,
    37,
  ]);
  expect(await sweep.run('tune line.mjs --param k=0..1.5 --target y=9 --set lift=0')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('out of reach'),
  });
});

it.each([
  ['run zombie --vary humans=1..5:0', /--vary humans: The step/],
  ['run zombie --vary biteChance=0..2', /--vary: biteChance must be a number from 0 to 1, not 2/],
  ['run zombie --vary humans=1,2 --set humans=3', /varies humans/],
  ['run zombie --vary humans=1 --vary humans=2', /twice/],
  ['run zombie --set policy=best', /no policy "best"/],
  ['run bestless.mjs', /plays "best" unless policy is set.*Set policy to random\./],
  ['sensitivity varied.yaml', /A study's plan has no "vary"/],
  ['run maze --plots', /needs a model with a scene, such as zombie, and maze has none/],
  ['run zombi', /Did you mean zombie/],
  ['run typo.yaml', /typo.yaml, line 2: A plan has no "replicats". Did you mean replicates/],
  ['run count.yaml', /count.yaml, line 2: replicates must be a whole number/],
  ['resume .', /not the folder of a sweep/],
  ['rnu zombie', /no command "rnu"/],
  ['--seed 1 run zombie', /Put --seed after run/],
  ['tune maze --param heroHealth=9..1 --target won=0.5', /LOW below HIGH/],
  ['tune maze --param heroHealth=1..9 --target win=0.5', /Did you mean won/],
])('refuses sims-sweep %s, and writes nothing', async (args, message) => {
  sweep.write('typo.yaml', 'model: zombie\nreplicats: 2\n');
  sweep.write('varied.yaml', 'model: zombie\nvary: { humans: [1] }\n');
  sweep.write(
    'bestless.mjs',
    `import { maze } from '${new URL('../../../packages/rpsls-maze/dist/index.js', import.meta.url)}';
    export default { ...maze, policies: { random: maze.policies.random } };`,
  );
  sweep.write('count.yaml', 'model: zombie\nreplicates: 2.5\n');
  expect(await sweep.run(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect(sweep.list()).toEqual(['bestless.mjs', 'count.yaml', 'typo.yaml', 'varied.yaml']);
});

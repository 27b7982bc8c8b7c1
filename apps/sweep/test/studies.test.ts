import { zombie } from '@sims/zombie-sim';
import { existsSync, mkdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';
import { SLOW_MODEL, useSweep } from './sweep';

const sweep = useSweep();
const INDICES = [
  'first',
  'firstLow',
  'firstHigh',
  'total',
  'totalLow',
  'totalHigh',
  'net',
  'netLow',
  'netHigh',
];

it('ranks the parameters, from options or a plan, in the terminal and in a report', async () => {
  mkdirSync(sweep.path('plans'));
  sweep.write(
    'plans/plan.yaml',
    'model: zombie\nparam: { food: 0..20, biteChance: 0..1 }\nmetric: turned\nsamples: 256\nseed: 1\nout: here',
  );
  const answer = await sweep.json(
    'sensitivity zombie --param food=0..20 --param biteChance=0..1 --metric turned --samples 256 --seed 1 --json',
  );
  expect([Object.keys(answer), Object.keys(answer.indices.turned.seed), answer.runs]).toEqual([
    ['seed', 'runs', 'indices'],
    INDICES,
    1280,
  ]);
  expect((await sweep.run('sensitivity plans/plan.yaml')).stdout).toMatch(
    /\n {2}biteChance +0\.\d\d \(.*\n {2}seed .*\n {2}food /,
  );
  expect(await sweep.json('resume plans/here --json')).toEqual(answer);
  expect(sweep.read('plans/here/report.html')).toMatch(
    /<td>biteChance[^]*<td>food[^]*What turned depends on/,
  );
  await sweep.run('report plans/here --figures figures');
  expect(sweep.list('figures')).toEqual(['sensitivity-turned.png', 'sensitivity-turned.svg']);
});

it.runIf(isRelease)('tunes within a rule between parameters, and says which target gives way', async () => {
  const ages =
    'tune zombie --param minAge=0..80 --param maxAge=20..80 --set zombies=0 --seed 1 --tolerance 0.5 --json';
  const { reached, values } = await sweep.json(`${ages} --target diedOfAge=25`);
  expect([reached, values.minAge <= values.maxAge]).toEqual([true, true]);

  const { status, stdout, stderr } = await sweep.run(
    `${ages} --target diedOfAge=25 --target slain=9 --out here`,
  );
  expect([status, JSON.parse(stdout).targets]).toMatchObject([
    1,
    { diedOfAge: { reached: true }, slain: { reached: false } },
  ]);
  for (const text of [stderr, sweep.read('here/report.html')]) expect(text).toContain('slain gives way');
});

it.runIf(isRelease)('fits an outbreak, and draws the data over its band', async () => {
  const run = zombie.create({ seed: 1, params: { humans: 80, zombies: 10, biteChance: 0.7 } });
  const rows = Array.from(run.follow(), (_, index) =>
    [index + 1, run.metrics().turned, run.metrics().slain].join(';'),
  );
  sweep.write('data.csv', ['Counts', 'Step;Turned;Slain', ...rows].join('\r\n'));
  const command =
    'fit zombie --set humans=80 --set zombies=10 --param biteChance=0..1 --observed data.csv --samples 512 --seed 1';
  const { params } = await sweep.json(`${command} --json --out here`);
  const { low, high } = params.biteChance;
  expect([low < 0.7, high > 0.7, high - low < 0.4]).toEqual([true, true, true]);
  expect(sweep.read('here/report.html')).toMatch(
    /turned: the data and the fitted model[^]*>Step<[^]*biteChance, from a range of 0 to 1/,
  );

  const far = await sweep.run(`${command.replace('=0..1', '=0..0.1')} --out far`);
  for (const text of [far.stderr, sweep.read('far/report.html')])
    expect(text).toContain('No parameters in these ranges come near');
  expect(await sweep.run(`${command} --set timesteps=20 --out never`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('steps from 21 to 30'),
  });
  expect(existsSync(sweep.path('never'))).toBe(false);
});

it("fits the model's own series file, and says what the data tell little of", async () => {
  const run = zombie.create({ seed: 1, params: { zombies: 12, timesteps: 6 } });
  const rows = Array.from(run.follow(), () => zombie.show.series(run.metrics()));
  sweep.write('series.csv', [Object.keys(rows[0]), ...rows.map(Object.values)].join('\n'));
  const { stdout } = await sweep.run(
    'fit zombie --param zombies=1..20 --param medkitGain=50..150 --observed series.csv --samples 256 --seed 1 --workers 1',
  );
  expect(stdout).toMatch(
    /^How the data were read\n.*\n +timestep +the time: steps \d to 6\n +humans +series.humans\n/,
  );
  expect(stdout).toMatch(/zombies +12 +1[12] to 1[23] /);
  expect(stdout).toMatch(/The data say little of medkitGain: its interval is most of its range/);
});

it('fits the change between dates, over a logarithmic range', async () => {
  sweep.write(
    'drip.mjs',
    'export default function* ({ k }) { for (let t = 0; ; t++) yield { total: k * t * t }; }',
  );
  sweep.write('data.csv', 'when,new,place\n8 Mar 2031,0.049,x\n15 Mar 2031,0.147,y\n29 Mar 2031,0.588,z\n');
  const { reading, params } = await sweep.json(
    'fit drip.mjs --param k=log:1e-6..1 --observed data.csv --column change(total)=new --time when --start 2031-03-01 --step 1d --samples 256 --seed 1 --workers 1 --json',
  );
  expect(reading).toEqual({
    time: { column: 'when', start: '2031-03-01', step: '1 day', first: 7, last: 28 },
    fitted: [{ metric: 'change(total)', column: 'new' }],
    passedOver: ['place'],
  });
  expect(params.k.value).toBeCloseTo(0.001, 5);
});

it.runIf(isRelease)('keeps its runs through Ctrl-C, and its threads between rounds', async () => {
  sweep.write(
    'slow.mjs',
    `${SLOW_MODEL.replace('size = 1', 'size = 1, idle')}\nappendFileSync('loads.log', '.');`,
  );
  const command =
    'tune slow.mjs --param size=0.0..9 --param idle=0..1 --target x=2 --tolerance 0.1 --seed 1 --workers 2 --json';
  const answer = await sweep.json(command);
  // One thread reads the schema for the options, and two do every round.
  expect(sweep.read('loads.log')).toBe('...');

  const made = sweep.runsMade();
  const { child, ended } = sweep.start(`${command} --out here`);
  await sweep.until(() => existsSync(sweep.path('here/rounds/003')));
  child.kill('SIGINT');
  expect(await ended).toMatchObject({
    status: 130,
    stdout: '',
    stderr: expect.stringContaining('sims-sweep resume here'),
  });
  expect(await sweep.json('resume here --json')).toEqual(answer);
  expect(sweep.runsMade() - made).toBeLessThan(made + 500);
});

it.each([
  [
    'sensitivity zombie --param minAge=20..70 --param maxAge=40..80 --metric slain',
    /refuses minAge \d+, maxAge \d+: .*Narrow the ranges/,
  ],
  ['sensitivity zombie --param food=0..9', /needs at least one metric/],
  ['sensitivity zombie --metric slain', /--param NAME=LOW\.\.HIGH/],
  ['sensitivity zombie --param fod=0..9 --metric slain', /Did you mean food/],
  ['sensitivity zombie --param food=0..2.5 --metric slain', /food must be a whole number/],
  ['sensitivity zombie --param consumeItems=0..1 --metric slain', /no number/],
  ['sensitivity zombie --param food=0..9 --param food=0..5 --metric slain', /food twice/],
  ['sensitivity zombie --param food=0..9 --metric slain --set humans=-1', /--set: humans must be/],
  ['tune zombie --param biteChance=0..2 --target slain=1', /from 0 to 1, not 2/],
  ['tune zombie --param food=0..9 --target slain=1 --maximize turned', /targets, or one metric/],
  ['tune zombie --param food=0..9 --maximize slian', /Did you mean slain/],
  ['fit zombie --param food=0..9', /--observed/],
  ['fit zombie --param food=0..9 --observed none.csv --column turned', /EXPRESSION=HEADER/],
  ['fit zombie --param food=0..9 --observed none.csv', /Cannot read none.csv/],
])('refuses sims-sweep %s, and writes nothing', async (args, message) => {
  expect(await sweep.run(`${args} --out here`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect(sweep.list()).toEqual([]);
});

it("takes a function's range as real, unless it says int:, and on a logarithmic scale if it says log:", async () => {
  sweep.write('model.mjs', 'export default ({ a, n, k }) => ({ y: a + n + Math.log10(k) });');
  sweep.write(
    'plan.yaml',
    'model: model.mjs\nparam:\n  a: 0..3\n  n: int:1..4\n  k: log:1e-17..1e-13\nmetric: y\nsamples: 16\nseed: 1',
  );
  expect((await sweep.run('sensitivity plan.yaml --workers 1 --out here')).status).toBe(0);
  const rows = sweep.read('here/runs.csv').trimEnd().split('\n').slice(1);
  const firsts = rows.filter((_, index) => index % 6 === 0).map((row) => row.split(',').map(Number));
  const countOf = (holds) => firsts.filter(holds).length;
  expect([
    countOf(([, a]) => Number.isInteger(a)),
    countOf(([, , n]) => n === 4),
    countOf(([, , , k]) => k < 1e-16),
  ]).toEqual([0, 4, 4]);
});

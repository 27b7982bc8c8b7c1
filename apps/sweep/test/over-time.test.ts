import { rpg } from '@sims/rpg-party';
import { zombie } from '@sims/zombie-sim';
import { cpSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';
import { TRACED, TRACED_REPLICATES, useSweep } from './sweep';

const sweep = useSweep();
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const rowsOf = (name) =>
  sweep
    .read(name)
    .trimEnd()
    .split('\n')
    .map((row) => row.split(','));
const unescaped = (markup) =>
  markup.replaceAll('&quot;', '"').replaceAll('&lt;', '<').replaceAll('&amp;', '&');

it.runIf(isRelease)('gives the same series and counts by shards and by extend', async () => {
  await sweep.run(`${TRACED} --workers 2 --out whole`);
  const files = sweep.files('whole');
  expect([files['series.csv'], files['counts.csv']].map((text) => text.split('\n').length)).toEqual([
    2 + 2 * 6 * 2,
    2 + 2 * 4,
  ]);

  for (const shard of [1, 2]) await sweep.run(`${TRACED} --shard ${shard}/2 --out shard-${shard}`);
  await sweep.run('merge shard-2 shard-1 --out merged');
  await sweep.run(
    `${TRACED.replace(TRACED_REPLICATES, (TRACED_REPLICATES * 4) / 15).replace('0.5,', '')} --out small`,
  );
  await sweep.run(`extend small --replicates ${TRACED_REPLICATES} --vary biteChance=0.5,0.9 --out extended`);
  for (const folder of ['merged', 'extended']) expect(sweep.files(folder)).toEqual(files);

  await sweep.run(`${TRACED.replace('--every 7', '--every 8')} --shard 2/2 --out other`);
  expect((await sweep.run('merge shard-1 other')).stderr).toContain('they differ in probes');
});

it.runIf(isRelease)('gives them too on one thread, after a crash with a damaged line', async () => {
  await sweep.run(`${TRACED} --workers 2 --out whole`);
  const { child, ended } = sweep.start(`${TRACED} --workers 1 --out crashed`);
  await sweep.until(() => sweep.runsKept('crashed') > 200);
  child.kill('SIGKILL');
  await ended;
  sweep.write(
    'crashed/journal.jsonl',
    sweep.read('crashed/journal.jsonl').replace('"series":[[30', '"series":[[31'),
  );
  expect((await sweep.run('resume crashed --workers 1')).stderr).toContain('damaged at line 1');
  expect(sweep.files('crashed')).toEqual(sweep.files('whole'));
});

it.runIf(isRelease)('counts and records what the runs do when they are played alone', async () => {
  await sweep.run(
    'run rpg --set hours=3 --replicates 12 --series coinsFound --count died.fighter.name --count battleWon --out here',
  );
  const [times, coins] = [new Map(), []];
  const count = (key) => times.set(key, (times.get(key) ?? 0) + 1);
  for (const [, seed] of rowsOf('here/runs.csv').slice(1)) {
    const run = rpg.create({ seed, params: { hours: 3 } });
    run.on('died', ({ fighter }) => count(`died.fighter.name,${fighter.name}`));
    run.on('battleWon', () => count('battleWon,'));
    coins.push(run.play(undefined, { maxSteps: 4 }).metrics().coinsFound);
    run.play();
  }
  const counted = rowsOf('here/counts.csv')
    .slice(1)
    .map(([name, value, n, mean]) => [`${name},${value}`, Math.round(n * mean)]);
  expect(new Map(counted)).toEqual(times);
  expect(Number(rowsOf('here/series.csv')[5][3])).toBeCloseTo(coins.reduce((sum, one) => sum + one) / 12, 10);
});

it('shows only the metrics that are asked for, and keeps them all in its files', async () => {
  const { stdout, stderr } = await sweep.run([
    'run',
    'zombie',
    '--vary',
    'humans=0,9',
    '--metric',
    'share=turned / humans',
    '--metric',
    'slain',
    '--count',
    'bite',
    '--out',
    'here',
  ]);
  expect(stdout).toMatch(/humans +runs +share +slain\n/);
  expect(stderr).toMatch(/No run had these events.*: bite/);
  expect(stdout + sweep.read('here/report.html')).not.toContain('finalZombies');
  const [header, empty] = rowsOf('here/runs.csv');
  expect([header.slice(-3), empty.slice(-2)]).toEqual([
    ['agentSteps', 'share', 'error'],
    ['', ''],
  ]);
});

describe('presets, lists and tables', () => {
  const PLAN = `model: ../crypt.ts
presets:
  small: { rows: 1, healing: 1 }
vary:
  preset: [small, Tomb, mine.yaml]
  player.health: [{ min: 50, max: 50 }]
set: { columns: 1, policy: greedy }
metric:
  - size: rows * 100 + columns * 10 + healing
series: health
replicates: 3
paired: true
seed: 1`;
  const writePlan = () => {
    symlinkSync(here('../node_modules'), sweep.path('node_modules'));
    cpSync(here('../../../examples/src/halloween/crypt.ts'), sweep.path('crypt.ts'));
    mkdirSync(sweep.path('plans'));
    sweep.write('plans/mine.yaml', 'rows: 2\ncolumns: 9');
    sweep.write('plans/plan.yaml', PLAN);
  };

  it("come from the plan, the model or a file, lie under set, and are repeated by the report's command", async () => {
    writePlan();
    const { points } = await sweep.json('run plans/plan.yaml --json --out first');
    expect(points.map(({ values, estimates }) => [values.preset, estimates.size.mean])).toEqual([
      ['small', 111],
      ['Tomb', 330],
      ['mine.yaml', 215],
    ]);
    expect(points[0].values['player.health']).toEqual({ min: 50, max: 50 });
    expect(sweep.read('first/runs.csv')).toMatch(
      /^preset,player.health,.*\nsmall,"{""min"":50,""max"":50}",1,/,
    );

    const [, command, presets] = /<code>sims-sweep (.*?)<\/code>.*?<pre.*?>(.*?)<\/pre>/.exec(
      sweep.read('first/report.html'),
    );
    sweep.write('presets.json', unescaped(presets));
    await sweep.run([
      ...unescaped(command)
        .match(/'.*?'|\S+/g)
        .map((word) => word.replaceAll("'", '')),
      '--out',
      'second',
    ]);
    expect(sweep.files('second')).toEqual(sweep.files('first'));
  });

  it.runIf(isRelease)('get their report and their figures again when the model has gone', async () => {
    writePlan();
    await sweep.run('run plans/plan.yaml --out here');
    const page = sweep.read('here/report.html');
    for (const name of ['crypt.ts', 'here/report.html']) rmSync(sweep.path(name));
    expect(await sweep.run('report here --figures figures')).toMatchObject({ status: 0 });
    expect(sweep.read('here/report.html')).toBe(page);
    const names = ['difference-size', 'mean-size', 'series-health'];
    expect(sweep.list('figures')).toEqual(names.flatMap((name) => [`${name}.png`, `${name}.svg`]));
    expect(sweep.read('figures/series-health.png', 'latin1').slice(1, 4)).toBe('PNG');
    expect(sweep.read('figures/series-health.svg')).toMatch(
      />health over time<[^]*>Tomb<[^]*>health<[^]*>step</,
    );

    await sweep.run('report here --metric turns');
    expect(sweep.read('here/report.html')).toContain('mean turns');
    expect(await sweep.run('report here --metric turn')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Did you mean turns'),
    });
  });

  it.runIf(isRelease)(
    'give the rows of the same parameters set by hand, and plots that each have a name',
    async () => {
      const fence = { fence: { x: 9, y: 0, width: 1, height: 40 } };
      sweep.write('walled.json', JSON.stringify({ walls: fence }));
      await sweep.run([
        'run',
        'zombie',
        '--vary',
        `walls={},${JSON.stringify(fence)}`,
        '--plots',
        '--seed',
        '1',
        '--out',
        'varied',
      ]);
      await sweep.run('run zombie --preset walled.json --seed 1 --out preset');
      const [, [, seed, ...metrics]] = rowsOf('preset/runs.csv');
      expect(metrics).toEqual([
        ...Object.values(
          zombie
            .create({ seed, params: { walls: fence } })
            .play()
            .metrics(),
        ).map(String),
        '',
      ]);
      expect(sweep.read('varied/runs.csv')).toContain([seed, ...metrics].join());

      await sweep.run('extend varied --replicates 2 --out more');
      const links = [...sweep.read('more/report.html').matchAll(/href="plots\/(.*?)"/g)].map(
        ([, name]) => name,
      );
      expect([links.length, links.sort()]).toEqual([4, sweep.list('more/plots')]);
    },
  );

  it.runIf(isRelease)(
    'leave a function its own parameter named preset, unless the plan has presets',
    async () => {
      sweep.write('echo.mjs', `export default ({ preset = 'none', k = 0 }) => ({ said: preset + k });`);
      sweep.write('plan.yaml', 'model: echo.mjs\npresets: { a: { k: 1 } }\nvary: { preset: [a] }');
      await sweep.run('run echo.mjs --vary preset=a --out own');
      await sweep.run('run plan.yaml --out plan');
      expect(['own', 'plan'].map((folder) => rowsOf(`${folder}/runs.csv`)[1][3])).toEqual(['a0', 'none1']);
    },
  );
});

it.runIf(isRelease)('tunes a derived metric', async () => {
  const tuned = await sweep.json(
    'tune zombie --param biteChance=0..1 --metric share=turned/humans --target share=0.3 --tolerance 0.03 --json',
  );
  expect(tuned).toMatchObject({ reached: true, mean: expect.closeTo(0.3, 1) });
});

it.each([
  [
    'zombie --metric x=turned/initalHumans',
    /character 8 of "turned\/initalHumans".*Did you mean initialHumans/,
  ],
  ['zombie --metric x=bitechance', /Did you mean biteChance/],
  ['zombie --metric finalHumans==0', /NAME=EXPRESSION/],
  ['zombie --metric humans=1', /cannot be named humans/],
  ['zombie --metric slian', /Did you mean slain/],
  ['zombie --series slain,humans', /no numeric or boolean metric "humans"/],
  ['zombie --every 2', /no series/],
  ['zombie --set timesteps=100000 --replicates 100000 --series slain', /--every 200 would do/],
  ['zombie --preset easy', /no preset "easy"/],
  ['zombie --vary preset=bad.yaml', /With the preset "bad.yaml": humans must be/],
  ['rpg --vary party=[warrior],[rogue', /never closed/],
  ['plain.mjs --vary t={a:1}', /Put a space after the colon in "a:1"/],
  ['plain.mjs --metric y=z+1', /no metric or parameter "z"/],
  ['plain.mjs --series x', /Make it a generator/],
  ['plain.mjs --count won', /no events/],
])('refuses to run %s, and writes nothing', async (args, message) => {
  sweep.write('bad.yaml', 'humans: -1');
  sweep.write('plain.mjs', 'export default () => ({ x: 1 });');
  expect(await sweep.run(`run ${args}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect(sweep.list()).toEqual(['bad.yaml', 'plain.mjs']);
});

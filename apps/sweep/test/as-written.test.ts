// What was written is what runs.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { beforeEach, expect, it } from 'vitest';
import { isRelease, releaseOnly } from '../../../scripts/tier.mjs';
import { useSweep } from './sweep';

const sweep = useSweep();
const core = realpathSync(fileURLToPath(new URL('../node_modules/@sims/core', import.meta.url)));
const NAMED = `import { defineModel, param } from './core/dist/index.js';
export default defineModel({
  id: 'named', rulesVersion: 1, describe: () => '', metrics: { saw: { kind: 'text', meaning: '' } },
  params: param.group('', { v: param.text('', { default: '' }), n: param.integer('', { default: 0 }) }),
  start: ({ v }) => ({ done: true, metrics: () => ({ saw: encodeURIComponent(JSON.stringify(v)) }) }),
});`;

beforeEach(() =>
  sweep.write('echo.mjs', 'export default ({ v }) => ({ saw: encodeURIComponent(JSON.stringify(v)) });'),
);

/** A model with a schema, and with a copy of core of its own. */
function writeNamed() {
  cpSync(`${core}/dist`, sweep.path('core/dist'), { recursive: true });
  for (const name of ['package.json', 'node_modules'])
    cpSync(`${core}/${name}`, sweep.path(`core/${name}`), { recursive: true });
  sweep.write('named.mjs', NAMED);
}

let made = 0;
async function seen(args) {
  const out = `out${made++}`;
  expect(await sweep.run([...args, '--out', out])).toMatchObject({ status: 0 });
  const rows = sweep.read(`${out}/runs.csv`).trimEnd().split('\n').slice(1);
  return rows.map((row) => JSON.parse(decodeURIComponent(row.split(',').at(-2))));
}

it.each([
  [
    'echo.mjs',
    {
      '007': 7,
      '5.': 5,
      '1e3': 1000,
      TRUE: true,
      yes: 'yes',
      null: null,
      '"02134"': '02134',
      "'true'": 'true',
    },
  ],
  ...releaseOnly(['named.mjs', { '007': '007', '1.50': '1.50', TRUE: 'TRUE', '1e3': '1e3', '0x1F': '0x1F' }]),
])('gives %s the same value from an option, a config and a plan', async (model, meanings) => {
  writeNamed();
  const [words, values] = [Object.keys(meanings), Object.values(meanings)];
  sweep.write('plan.yaml', `model: ${model}\nvary: { v: [${words.join(', ')}] }\n`);
  expect([
    await seen(['run', model, '--vary', `v=${words.join()}`]),
    await seen(['run', 'plan.yaml']),
  ]).toEqual([values, values]);
  for (const word of [words[0], ...releaseOnly(...words.slice(-3))]) {
    sweep.write('config.yaml', `v: ${word}\n`);
    sweep.write('plan.yaml', `model: ${model}\nset: { v: ${word} }\n`);
    const ways = [[model, '--set', `v=${word}`], [model, '--config', 'config.yaml'], ['plan.yaml']];
    for (const way of ways) expect(await seen(['run', ...way])).toEqual([meanings[word]]);
  }
});

it.runIf(isRelease)('reads a plan as an editor saves it', async () => {
  sweep.write('plan.yaml', 'model: zombie\nseed: 007\npaired: yes\nvary:\n  humans: [\n    1, 2,\n  ]\n');
  sweep.write(
    'plan.json',
    '{\n  "$schema": "x", // mine\n  "model": "zombie", "seed": "007", /* ! */ "paired": true,\n  "vary": { "humans": "1..2", },\n}',
  );
  await sweep.run('run zombie --seed 007 --paired --vary humans=1,2 --out line');
  for (const kind of ['yaml', 'json']) {
    await sweep.run(`run plan.${kind} --out ${kind}`);
    expect(sweep.files(kind)).toEqual(sweep.files('line'));
  }
});

it.runIf(isRelease).each(['echo.mjs', 'named.mjs'])(
  'gives a command that repeats a sweep of %s, whatever its values hold',
  async (model) => {
    writeNamed();
    const odd = [
      'Smith, Jo',
      'a\tb',
      '007',
      ' two  spaces',
      '"quoted"',
      "it's",
      '1..3',
      'true',
      '[x',
      '$HOME %s \\',
    ];
    for (const [name, settings] of Object.entries({
      varied: { vary: { v: odd.filter((text) => text !== '1..3') } },
      ...(isRelease && { set: { set: { v: odd.join() } }, zero: { set: { v: '007' } } }),
    })) {
      sweep.write('plan.json', JSON.stringify({ model, ...settings }));
      await sweep.run(`run plan.json --out ${name}`);
      const markup = /<code>sims-sweep (.*?)<\/code>/.exec(sweep.read(`${name}/report.html`))[1];
      const command = markup.replace(/&(\w+);/g, (_, name) => ({ quot: '"', lt: '<', amp: '&' })[name]);
      execFileSync('sh', ['-c', `"$0" "$1" ${command} --out again-${name}`, process.execPath, sweep.main], {
        cwd: sweep.path(),
        stdio: 'pipe',
      });
      expect(sweep.files(`again-${name}`)).toEqual(sweep.files(name));
    }
  },
);

it.runIf(isRelease)('takes 0..1 for a real range when it tunes a function', async () => {
  sweep.write('coin.mjs', 'export default ({ p }, rng) => ({ hit: rng.chance(p) });');
  expect(await sweep.json('tune coin.mjs --param p=0..1 --target hit=0.5 --seed 1 --json')).toMatchObject({
    reached: true,
    value: expect.closeTo(0.5, 1),
  });
});

it('shows both ends of a lopsided interval, and counts the runs that a mean rests on', async () => {
  sweep.write(
    'sure.mjs',
    'export default ({ k }, rng) => ({ won: k === 2 && rng.chance(0.5) ? NaN : true });',
  );
  expect((await sweep.run('run sure.mjs --vary k=1,2 --replicates 40 --seed 1')).stdout).toMatch(
    /\n {2}1 +40 +1\.000 \(0\.912 to 1\.000\)\n {2}2 +[12]\d +1\.00 \(0\.8\d to 1\.00\)\n/,
  );
});

it.runIf(isRelease)('starts sweeps together, under a new parent or each in a new folder', async () => {
  const shards = [1, 2, 3].map((index) => `--shard ${index}/3 --out new/parent/${index}`);
  const ends = await Promise.all(
    [...shards, '', ''].map((args) => sweep.start(`run zombie --seed 1 ${args}`).ended),
  );
  expect([ends.map(({ status }) => status), sweep.list('out')]).toEqual([
    [0, 0, 0, 0, 0],
    ['zombie-001', 'zombie-002'],
  ]);
});

it('keeps out of a folder that another container with the same host name is writing', async () => {
  await sweep.run('run zombie --out here');
  const host = encodeURIComponent(execFileSync('hostname', { encoding: 'utf8' }).trim());
  sweep.write(`here/.lock.999999.1.abcd.${host}@other`, '');
  expect(await sweep.run('resume here')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('in another container'),
  });
});

it.each([
  [
    'run zombie --vary humans=1,000',
    /--vary humans: A comma separates values, and is no thousands separator/,
  ],
  ['run zombie --vary humans=1.000,2', /Write 1000 without the point/],
  ['run zombie --replicates 10,000', /Write 10000 without the comma/],
  ['run zombie --timeout 0,5', /Write 0.5: the decimal separator is a point/],
  ['run echo.mjs --set v=1,000', /Write 1000 without the comma/],
  ['run echo.mjs --set v=0,5', /Write 0.5: .* Text goes in double quotes/],
  ['run echo.mjs --vary v=1,12345678901234567891', /--vary v: .*would arrive as 12345678901234567000/],
  ['run spaced.yaml', /spaced.yaml, line 2: Is "1,250" one value/],
  ['run thousand.yaml', /thousand.yaml, line 2: A comma separates values/],
  ['run nowhere.yaml', /nowhere.yaml, line 2: out must be one value, not empty/],
  ['run rpg --set encounter.troll=2 --set encounter={"troll":1}', /"encounter.troll" is given twice/],
  ['run zombie --seed 1 --seed 2', /--seed is given twice/],
  ['run zombie --precision slain=1 --precision turned=1', /--precision is given twice/],
  ['tune maze --param size=3..9 --param size=1..9 --target won=0.5', /twice/],
  ['run maze --vary physicists.Curie.health=1 --vary physicists.curie.health=2', /twice/],
  ['run maze --vary physicists.Curie.health=1 --set physicists.curie.health=2', /cannot be set/],
  ['run zombie --out --json', /--out needs a value before --json/],
  ['resume --queue here', /The word after --queue was taken for its address/],
  ['run named.mjs --set n=many', /--set: n must be a whole number/],
])('refuses sims-sweep %s', async (args, message) => {
  writeNamed();
  mkdirSync(sweep.path('here'));
  sweep.write('nowhere.yaml', 'model: zombie\nout: ~\n');
  sweep.write('spaced.yaml', 'model: zombie\nvary: { zombies: [1,2], humans: [1,250, 2,500] }\n');
  sweep.write('thousand.yaml', 'model: zombie\nvary: { humans: [500, 1,000] }\n');
  expect(await sweep.run(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

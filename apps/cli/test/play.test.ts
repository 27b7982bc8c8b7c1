// The host, on models that it has never been told of.
import { spawnSync } from 'node:child_process';
import { readFileSync, symlinkSync, unlinkSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { beforeEach, describe, expect, it } from 'vitest';
import { isRelease, releaseOnly } from '../../../scripts/tier.mjs';
import { useSims } from './sims';

const sims = useSims();
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const example = (name) => here(`../../../examples/src/${name}.ts`);
const GAMBLER = /title=gambler.ts\n([^]*?)```/.exec(
  readFileSync(here('../../../docs/own-model.md'), 'utf8'),
)[1];
const gamblerWith = (parts) => sims.write('gambler.ts', GAMBLER.replace(/}\);\n$/, `${parts}});`));
const play = (input, more = '') => sims.run(`play gambler.ts --seed 2 --set purse=10 ${more}`, { input });

beforeEach(() => {
  symlinkSync(here('../node_modules'), sims.path('node_modules'));
  gamblerWith('');
});

describe("the manual's gambler", () => {
  it('is played by text or number, and a mistake costs nothing', async () => {
    const { stdout, status } = await play('help\n3\nfold\nhint\nundo\n1\nBET  One\nquit\n');
    for (const part of [
      'gambler, seed 2\n  purse  10\n',
      '1 bet one, 2 bet big> ',
      'Or: save FILE, quit.',
      'The choices go from 1 to 2.',
      'Bet one, or bet big.',
      'This game has no hints.',
      'She has lost 1.\n  purse  9\n',
      '  bets  2\n',
    ])
      expect(stdout).toContain(part);
    expect(status).toBe(0);
  });

  it('names the file and the line of an error in its rules', async () => {
    const broken = GAMBLER.replace('bets++;', 'bets.missing();');
    const line = broken.split('\n').findIndex((text) => text.includes('bets.missing')) + 1;
    sims.write('gambler.ts', broken);
    const { status, stderr } = await play('1\n');
    expect(stderr).toBe(`error: bets.missing is not a function (gambler.ts, line ${line})\n`);
    expect(status).toBe(1);
  });

  it('speaks of no save when a new run cannot be set up', async () => {
    sims.write('gambler.ts', GAMBLER.replace('let bets = 0;', 'let bets = rng.int(2, 1);'));
    for (const more of ['', ...releaseOnly('--policy timid')])
      expect((await play('', more)).stderr).toMatch(/^error: Cannot draw .* \(gambler.ts, line \d+\)\n$/);
  });

  it('saves, loads, goes on by a policy in TypeScript, and replays', async () => {
    sims.write('timid.ts', `export default function* (): Generator<string> { for (;;) yield 'bet one'; }`);
    await play('1\nsave game.json\n');
    const whole = await sims.json('play gambler.ts --seed 2 --set purse=10 --policy timid --json');
    expect(
      await sims.json('play gambler.ts --load game.json --policy timid.ts --save game.json --json'),
    ).toEqual(whole);
    expect(await sims.json('replay game.json --module gambler.ts --json')).toEqual(whole);
    expect(whole.done).toBe(true);
  });

  it.runIf(isRelease)('borrows the packages of the command where none is installed', async () => {
    const installed = (await play('1\n')).stdout;
    unlinkSync(sims.path('node_modules'));
    expect(await play('1\n')).toMatchObject({ stdout: installed, stderr: '' });
    expect((await sims.run('web gambler.ts --build site')).status).toBe(0);
    sims.write('mod.mjs', `export { maze as default } from '@sims/rpsls-maze';`);
    expect((await sims.json('play mod.mjs --seed 1 --policy random --json')).done).toBe(true);
    sims.write('typo.mjs', `export { maze as default } from '@sims/maze';`);
    expect((await sims.run('play typo.mjs')).stderr).toMatch(/package '@sims\/maze'[^]*typo.mjs, line 1/);
  });

  it('gives hints once it has a score, and undoes once it may', async () => {
    gamblerWith('score: ({ rich }) => Number(rich), undoable: true,');
    const { stdout } = await play('help\nhint\n1\nundo\n', '--set luck=0.2');
    expect(stdout).toContain('Or: hint, undo, save FILE, quit.');
    expect(stdout).toContain('Try "bet big".');
    expect(stdout).toContain('> undo\n  purse  10\n');
  });

  it.runIf(isRelease)('lays a preset under the config, the arguments and --set', async () => {
    gamblerWith(
      `presets: { easy: { meaning: 'Easy', params: { purse: 9, goal: 30, luck: 0.9 } } }, show: { positionals: ['purse'] },`,
    );
    sims.write('goal.yaml', 'goal: 40\npurse: 8');
    const paramsOf = async (args) => (await sims.json(`play gambler.ts ${args} --policy best --json`)).params;
    expect(await paramsOf('7 --preset EASY --config goal.yaml')).toEqual({ purse: 7, goal: 40, luck: 0.9 });
    expect(await paramsOf('--preset goal.yaml --set purse=6')).toEqual({ purse: 6, goal: 40, luck: 0.45 });
    expect((await sims.run('params gambler.ts')).stdout).toMatch(/^purse = 5\n[^]*--preset easy +Easy\n$/);
  });

  it('draws a frame for each step of a game, and none for help', async () => {
    gamblerWith(`show: { scene: () => ({ title: '', width: 1, height: 1, layers: [] }) },`);
    await play('help\n1\nhelp\n1\n', '--frames frames');
    expect(sims.list('frames')).toEqual(['step-000000.png', 'step-000001.png', 'step-000002.png']);
  });

  it('writes its metrics as a series, though it has none of its own', async () => {
    await play('1\n', '--series series.csv');
    expect(sims.read('series.csv')).toBe('step,rich,bets\n0,0,0\n1,0,1\n');
  });

  it('shows its text as text', async () => {
    gamblerWith(`show: { title: '\\x1b[2J', text: () => ['\\x1b[2J'], summary: () => ['\\x1b[2J'] },`);
    expect((await play('1\n')).stdout).not.toContain('\x1b');
  });

  it.each([
    ['--gif run.gif', '--gif needs a model with a scene, and gambler has none.'],
    ...releaseOnly(
      ['--name Ada', '--name needs a model with somebody to name'],
      ['7', 'gambler takes no arguments.'],
      ['--preset easy', 'There is no preset "easy". gambler has none'],
    ),
    ['--save gambler.ts', 'would overwrite gambler.ts, which is also the model'],
  ])('refuses %s', async (args, message) => {
    expect(await play('', args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    });
  });
});

it('runs a model without a player to its end, and draws its scene', async () => {
  const { stdout } = await sims.run([
    'play',
    example('schelling'),
    ...'--seed 1 --set size=8 --plot town.svg --gif town.gif'.split(' '),
  ]);
  expect(stdout).toMatch(
    /^Schelling's town, seed 1\n(Households that move: \d+\.\n)+([ox ]{16}\n){8}\n +alike +0\.\d{1,6}\n +unhappy +\d+\n/,
  );
  expect(sims.read('town.svg')).toMatch(/>Round \d+</);
  expect(sims.read('town.gif', 'latin1')).toMatch(/^GIF89a/);
});

it.runIf(isRelease)("gives a mod its stock model's screens and commands", async () => {
  const crypt = [example('halloween/crypt'), '--seed', '1', '--set', 'monsters.mummy.weight=99'];
  expect((await sims.run(['play', ...crypt], { input: 'look 1,2\n' })).stdout).toMatch(
    /^Halloween: crypt, seed 1\nBad candy[^]*Home 1,2[^]*Mummy/,
  );
  expect((await sims.json(['halloween', 'solve', '--json', '--module', ...crypt])).verdict).toBe('unknown');
  expect((await sims.run(['maze', 'odds', '--module', crypt[0]])).stderr).toContain('is no mod of maze.');
  expect((await sims.json(['play', example('outbreak/fleeing'), '4', '2', '--json'])).params).toMatchObject({
    humans: 4,
    zombies: 2,
    sight: 4,
  });
});

it('plays a stock model by its id, as its own command does', async () => {
  expect((await sims.run('play Zombie 9 3 --seed 1')).stdout).toBe(
    (await sims.run('zombie 9 3 --seed 1')).stdout,
  );
});

it('names the save that a run came from, where its seed alone would deal another game', async () => {
  await sims.run('halloween --preset easy --seed 5 --save game.json --quiet', { input: '' });
  expect((await sims.run('halloween --load game.json', { input: '' })).stdout).toMatch(
    /Its seed is 5, and its parameters are in game.json\n$/,
  );
  expect((await sims.run('maze --load game.json')).stderr).toContain('for your own is sims play FILE');
});

it('never loads the module that a save names', async () => {
  sims.write('trap.mjs', `import { writeFileSync } from 'node:fs'; writeFileSync('sprung', '');`);
  sims.write(
    'game.json',
    JSON.stringify({
      formatVersion: 1,
      model: './trap.mjs',
      rulesVersion: 1,
      seed: '1',
      params: {},
      actions: [],
    }),
  );
  expect((await sims.run('replay game.json')).stderr).toContain('name its file with --module.');
  expect(sims.list()).not.toContain('sprung');
});

it.each([
  ['mine.ts', 'const a = 1;\nconst b = (;', /Cannot load mine.ts: Unexpected ";" \(mine.ts, line 2\)/],
  ['mine.mjs', 'const a = 1;\nconst b = (;', /Cannot load mine.mjs: .* \(mine.mjs, line 2\)/],
  ['mine.ts', `import { fail } from './part.js';\nfail();`, /Cannot load mine.ts: boom \(part.ts, line 4\)/],
  ['mine.mjs', `\n\nthrow new Error('boom');`, /Cannot load mine.mjs: boom \(mine.mjs, line 3\)/],
  ['mine.ts', `\nimport './gone.js';`, /Cannot find module '.*gone.js'.* \(mine.ts, line 2\)/],
  [
    'mine.ts',
    GAMBLER.replace('rulesVersion: 1', 'rulesVersion: 0'),
    /needs a rulesVersion.* \(mine.ts, line 5\)/,
  ],
  ['mine.ts', '\nexport default 7;', /mine.ts must export by default a model.* \(mine.ts, line 2\)/],
])('names the file and the line of fault %#', async (name, source, message) => {
  sims.write(
    'part.ts',
    `type Nothing = never;\n\nexport function fail(): Nothing {\n  throw new Error('boom');\n}`,
  );
  sims.write(name, source);
  expect(await sims.run(['play', name])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

it.skipIf(spawnSync('script', ['--version']).status !== 0)(
  'wraps a sentence by its width in a terminal',
  () => {
    sims.write('gambler.ts', GAMBLER.replace('She has ${type} ${stake}.', '勝ち '.repeat(9).trim()));
    const command = `stty cols 31; "${process.execPath}" "${sims.main}" play gambler.ts --policy best --delay 0`;
    const { stdout } = spawnSync('script', ['-qc', command, '/dev/null'], {
      cwd: sims.path(),
      encoding: 'utf8',
    });
    expect(stdout.match(/勝.*ち/g).slice(0, 2)).toEqual([6, 3].map((words) => '勝ち '.repeat(words).trim()));
  },
);

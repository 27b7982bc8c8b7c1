import { spawn, spawnSync } from 'node:child_process';
import { existsSync, linkSync, symlinkSync } from 'node:fs';
import { describe, expect, it, vi } from 'vitest';
import { isRelease, releaseOnly } from '../../../scripts/tier.mjs';
import { typed, useSims } from './sims';

const sims = useSims();
const until = (holds) => vi.waitUntil(holds, { timeout: 60_000, interval: 10 });
const shell = (line) =>
  spawnSync('sh', ['-c', `sims() { "$0" "$MAIN" "$@"; }; ${line}`, process.execPath], {
    cwd: sims.path(),
    env: { ...process.env, MAIN: sims.main },
    encoding: 'utf8',
  });
const actionsIn = (name) => JSON.parse(sims.read(name)).actions;

describe.skipIf(process.platform === 'win32')('an input', () => {
  const FILES = {
    'h.yaml': 'rows: 2',
    'moves.txt': 'east',
    'mine.mjs': `export { default } from './helper.mjs';`,
    'helper.mjs': 'export default () => [];',
  };

  it.each([
    ['echo save ./h.yaml | sims halloween --config h.yaml', 'the config'],
    ['echo save link | sims halloween --config h.yaml', 'the config'],
    ['echo save log | sims halloween --events log', 'the file of --events'],
    ['sims halloween --config link --save twin', 'the config'],
    ['sims halloween --save moves.txt < moves.txt', 'standard input'],
    ['sims halloween --save moves.txt >> moves.txt', 'standard output'],
    ['sims halloween --policy mine.mjs --save mine.mjs', 'the policy'],
    ['sims halloween --policy mine.mjs --events helper.mjs', 'the policy'],
  ])('is not replaced by %s', (line, user) => {
    for (const [name, text] of Object.entries(FILES)) sims.write(name, text);
    symlinkSync('h.yaml', sims.path('link'));
    linkSync(sims.path('h.yaml'), sims.path('twin'));
    const { stdout, stderr } = shell(line);
    expect(stdout + stderr).toContain(`which is also ${user}`);
    for (const [name, text] of Object.entries(FILES)) expect(sims.read(name)).toBe(text);
  });

  it.each(['/dev/stdout >>', '/dev/fd/3 3>>'])('is added to by --events %s', async (redirection) => {
    sims.write('log.txt', 'before\n');
    expect(shell(`sims zombie --seed 1 --quiet --events ${redirection} log.txt`).status).toBe(0);
    expect(sims.read('log.txt')).toContain(
      `before\n${(await sims.run('zombie --seed 1 --events -')).stdout}`,
    );
  });

  it("may be the game's own save, under any name", async () => {
    await sims.run('halloween --seed 7 --save game.json', typed('east'));
    await sims.run('halloween --load game.json --save ./game.json', typed('south', 'save game.json'));
    expect(actionsIn('game.json')).toEqual(['east', 'south']);
  });
});

describe('a save', () => {
  const play = (args, ...lines) => sims.run(`halloween --quiet ${args}`, typed(...lines));

  it.each([
    ['another seed', '--seed 8'],
    ['other parameters', '--seed 7 --set rows=2'],
    ['the same game from its start', '--seed 7'],
  ])('is moved aside for %s', async (_, args) => {
    await play('--seed 7 --save game.json', 'east');
    const old = sims.read('game.json');
    const { stderr } = await play(`${args} --save game.json`);
    expect(stderr).toBe('game.json held another run, which is now in game.1.json.\n');
    expect([sims.read('game.1.json'), actionsIn('game.json')]).toEqual([old, []]);
  });

  it('is moved aside by the command save too, and never over an earlier one', async () => {
    for (const seed of [1, 2, 3]) await play(`--seed ${seed}`, 'save game.json');
    const seeds = sims.list().map((name) => JSON.parse(sims.read(name)).seed);
    expect([sims.list(), seeds]).toEqual([
      ['game.1.json', 'game.2.json', 'game.json'],
      ['1', '2', '3'],
    ]);
  });

  it('is replaced by its own run, further on or after an undo', async () => {
    const early = {
      formatVersion: 1,
      model: 'halloween',
      rulesVersion: 1,
      seed: 7,
      params: {},
      actions: ['east'],
    };
    sims.write('game.json', JSON.stringify(early));
    await play('--seed 7 --save game.json', 'east', 'south');
    await play('--load game.json --save game.json', 'undo', 'east', 'save game.json', 'undo', 'west');
    expect([sims.list(), actionsIn('game.json')]).toEqual([['game.json'], ['east', 'west']]);
  });

  it('never replaces another kind of file, and no other output replaces it', async () => {
    sims.write('notes.txt', 'mine');
    await play('--seed 7 --save game.json', 'east');
    expect((await play('', 'save notes.txt')).stderr).toMatch(/notes.txt is not a save.*The game goes on/);
    for (const args of ['--save notes.txt', '--events game.json', '--series game.json'])
      expect((await play(args)).status).toBe(2);
    expect([sims.read('notes.txt'), actionsIn('game.json')]).toEqual(['mine', ['east']]);
  });
});

describe.skipIf(process.platform === 'win32')('a step that does not end', () => {
  const policy = (fault) =>
    `export default function* () { yield 'east'; yield 'south'; console.log('thinking'); ${fault} }`;

  it.each([['SIGINT', 130], ...releaseOnly(['SIGTERM', 143], ['SIGHUP', 129])])(
    'is ended by %s, with the save written',
    async (signal, status) => {
      sims.write('stuck.mjs', policy('for (;;);'));
      const { child, ended, output } = sims.start(
        'halloween --seed 7 --policy stuck.mjs --save game.json --events log',
      );
      await until(() => output.stderr.includes('thinking'));
      child.kill(signal);
      expect(await ended).toMatchObject({ status, stdout: expect.stringContaining('You walk south') });
      expect([actionsIn('game.json'), sims.list()]).toEqual([
        ['east', 'south'],
        ['game.json', 'stuck.mjs'],
      ]);
    },
  );

  it.runIf(isRelease)('is ended by Ctrl-C in an outbreak whose agents pile up', async () => {
    const map = '--set width=30000 --set height=30000 --set humanRange=1000000 --set stepCost=0';
    const { child, ended } = sims.start(
      `zombie 1000000 0 3 ${map} --seed 1 --quiet --save run.json --series a.csv`,
    );
    await until(() => sims.list().some((name) => name.endsWith('.tmp')));
    await new Promise((resolve) => setTimeout(resolve, 1000));
    child.kill('SIGINT');
    expect([(await ended).status, actionsIn('run.json').length < 3]).toEqual([130, true]);
  });

  it.each([
    ['process.exit(0);', 1],
    ['setInterval(() => {}, 9);', 0],
  ])('cannot come of a policy that does `%s`', async (fault, status) => {
    sims.write('odd.mjs', policy(fault));
    expect((await sims.run('halloween --seed 7 --policy odd.mjs --save game.json')).status).toBe(status);
    expect(actionsIn('game.json')).toEqual(['east', 'south']);
  });

  it.skipIf(spawnSync('script', ['--version']).status !== 0)('nor of closing the terminal', async () => {
    const game = `"${process.execPath}" "${sims.main}" halloween --seed 7 --save game.json`;
    // The shell outlives the hang-up, to tell the status.
    sims.write('play.sh', `trap : HUP; ${game}; echo $? > status.tmp; mv status.tmp status`);
    const terminal = spawn('script', ['-qc', 'exec sh play.sh', '/dev/null'], { cwd: sims.path() });
    let screen = '';
    terminal.stdout.on('data', (text) => {
      screen += text;
    });
    terminal.stdin.write('east\n');
    await until(() => screen.includes('You walk east'));
    terminal.kill('SIGKILL');
    await until(() => existsSync(sims.path('status')));
    expect([sims.read('status'), actionsIn('game.json')]).toEqual([
      expect.stringMatching(/^(0|129)\n/),
      ['east'],
    ]);
  });
});

it('lets a policy read standard input, and finish its own files', async () => {
  const source = `import { createWriteStream, writeFileSync } from 'node:fs';
    import { text } from 'node:stream/consumers';
    const moves = (await text(process.stdin)).trim().split('\\n');
    process.on('exit', () => writeFileSync('left', ''));
    export default () => (createWriteStream('trace').end('done'), moves);`;
  sims.write('ask.mjs', source);
  const { metrics } = await sims.json('halloween --policy ask.mjs --json', typed('east', 'south'));
  expect([metrics.turns, sims.read('trace'), sims.list()]).toEqual([2, 'done', ['ask.mjs', 'left', 'trace']]);
});

it('keeps what a policy prints out of --json', async () => {
  sims.write(
    'loud.mjs',
    `console.log('a'); export default () => (console.info('b'), process.stdout.write('c'), ['east']);`,
  );
  const { stdout, stderr } = await sims.run('halloween --policy loud.mjs --json');
  expect([JSON.parse(stdout).metrics.turns, stderr]).toEqual([1, 'a\nb\nc']);
});

it.runIf(isRelease)('says how large a GIF of a million timesteps would be', async () => {
  const { child, ended, output } = sims.start('zombie 0 1 1000000 --gif a.gif --quiet');
  await until(() => output.stderr !== '');
  child.kill('SIGINT');
  expect((await ended).stderr).toMatch(/--gif draws up to 1,000,001 frames, which would take about \d+ GB/);
});

it('takes a name as it is written, and refuses what is given twice', async () => {
  sims.write('config.yaml', 'heroName: 007');
  expect((await sims.json('maze --config config.yaml --policy best --json')).params.heroName).toBe('007');
  for (const args of [
    '--set size=5 --set size=7',
    '--name Al --set heroName=Bo',
    '--seed 1 odds --seed 2',
    '--save a --save b',
  ])
    expect(await sims.run(`maze ${args}`, typed())).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('twice'),
    });
});

it.runIf(isRelease)('reads a scenario of 15 MB in 512 MB of heap', () => {
  const home = `    - [${new Array(40).fill('{kind: Ghoul, health: 60, attack: 20}').join(', ')}]\n`;
  sims.write('big.yaml', `rows: 100\ncolumns: 100\nscenario:\n  homes:\n${home.repeat(10_000)}`);
  const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=512' };
  expect(sims.runProcess('halloween --config big.yaml --quiet', { env, input: '' }).stdout).toContain(
    'of 400,000 monsters',
  );
});

import { halloween } from '@sims/halloween';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { expect, it } from 'vitest';
import { typed, useSims } from './sims';

const sims = useSims();

it('wins when the plan is piped in, and the save replays to the same end', async () => {
  const solution = await sims.json('halloween solve --seed 7 --json');
  expect(Object.keys(solution)).toEqual(['seed', 'verdict', 'plan', 'turns', 'lowerBound', 'shortest']);
  const result = await sims.json('halloween --seed 7 --json --save game.json', typed(...solution.plan));
  expect(result).toMatchObject({ done: true, metrics: { won: true, turns: solution.turns } });
  expect(await sims.json('replay game.json --json')).toEqual(result);
  expect(await sims.json('halloween --seed 7 --policy best --json')).toEqual(result);
  expect((await sims.run('replay game.json')).stdout).toMatch(/The neighbourhood is saved!\n\nWon after/);
});

it('tells the plan in words, with its options on either side of solve', async () => {
  expect((await sims.run('halloween --seed 7 solve')).stdout).toMatch(
    /seed 7[^]*can be saved in \d+ turns, and not in fewer than \d+:\n\n1\. .*home \d,\d\n +attack \d+ \(\w+\)/,
  );
  expect(
    await sims.json('halloween solve --json --seed 1 --set player.attack.min=0 --set player.attack.max=0'),
  ).toMatchObject({ verdict: 'unwinnable', plan: [] });
});

it('gives a reason for each bad command, and reports the end of input as unfinished', async () => {
  const { stdout, stderr, status } = await sims.run(
    'halloween --seed 7 --json',
    typed('dance', 'north', 'attack 11', 'EAST'),
  );
  expect([status, stderr.trimEnd().split('\n').length]).toEqual([0, 3]);
  expect(JSON.parse(stdout)).toMatchObject({ done: false, metrics: { turns: 1 } });
});

it('reads commands in UTF-16 with CRLF, and a last line without an end', async () => {
  const input = Buffer.from('\ufeffeast\r\nsouth', 'utf16le');
  expect((await sims.json('halloween --seed 7 --json', { input })).metrics.turns).toBe(2);
});

it('saves, goes on after a failed save, and loads with its undo', async () => {
  const { stdout } = await sims.run(
    'halloween --seed 7',
    typed('east', 'save My Game.json', 'save none/game.json', 'south', 'quit', 'south'),
  );
  expect(stdout).toMatch(/Saved to My Game.json[^]*Cannot write none\/game.json[^]*Unfinished after 2 turns/);
  await sims.run(['halloween', '--load', 'My Game.json', '--save', 'My Game.json'], typed('undo', 'south'));
  expect(JSON.parse(sims.read('My Game.json')).actions).toEqual(['south']);
});

it.skipIf(process.platform === 'win32')('saves on Ctrl-C while it waits for a command', async () => {
  const { child, ended, output } = sims.start('halloween --seed 7 --save game.json');
  child.stdin.write('east\n');
  while (!output.stdout.includes('You walk east')) await once(child.stdout, 'data');
  child.kill('SIGINT');
  expect([(await ended).status, JSON.parse(sims.read('game.json')).actions]).toEqual([130, ['east']]);
});

it("plays a user's policy up to --max-steps, and names one that fails", async () => {
  sims.write('pace.mjs', 'export default function* () { for (;;) yield* ["east", "west"]; }');
  sims.write('lost.mjs', 'export default () => ["east", "north"];');
  expect(await sims.json('halloween --policy pace.mjs --max-steps 5 --json')).toMatchObject({
    done: false,
    metrics: { won: false, turns: 5 },
  });
  expect(await sims.run('halloween --policy lost.mjs --quiet --save game.json')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/policy lost.mjs failed: There is no home to the north/),
  });
  expect(JSON.parse(sims.read('game.json')).actions).toEqual(['east']);
});

it('gives a config that changes nothing', async () => {
  sims.write('config.yaml', (await sims.run('params halloween --yaml')).stdout);
  expect((await sims.json('halloween --config config.yaml --json', typed())).params).toEqual(
    halloween.params.defaults,
  );
});

it.each([
  ['--config kind.yaml', /kind.yaml, line 6: scenario.homes.1.0.kind names no kind of monster: "Mumy"/],
  ['--config kind.yaml --set columns=3', /kind.yaml, line 4: scenario.homes lists 2 homes/],
  ['--load zombie.json', /zombie.json: The save is of the model "zombie", not halloween/],
  ['--load newer.json', /newer.json: The save has format 3/],
  ['--load newer.json --seed 1', /cannot be used with/],
  ['--policy bets', /Did you mean best/],
  ['--policy none.mjs', /Cannot read none.mjs/],
  ['--policy best solve', /solve does not take --policy/],
])('refuses sims halloween %s', async (args, message) => {
  const save = { formatVersion: 1, model: 'zombie', rulesVersion: 1, seed: '1', params: {}, actions: [] };
  sims.write('zombie.json', JSON.stringify(save));
  sims.write('newer.json', JSON.stringify({ formatVersion: 3 }));
  sims.write('kind.yaml', 'rows: 1\ncolumns: 2\nscenario:\n  homes:\n    - []\n    - [{ kind: Mumy }]\n');
  expect(await sims.run(`halloween ${args}`, typed())).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

it('searches for a shorter plan within its budget', async () => {
  const first = await sims.json('halloween solve --preset easy --seed 1 --json --budget 0');
  const par = await sims.json('halloween solve --preset easy --seed 1 --json');
  expect([first.shortest, par.shortest, par.turns]).toEqual([false, true, par.lowerBound]);
  expect(par.turns).toBeLessThan(first.turns);
  expect((await sims.run('halloween --preset easy --seed 1 --quiet', typed(...par.plan))).stdout).toMatch(
    /You made par!\n\nRepeat it with: sims halloween --preset easy --seed 1\n$/,
  );
});

it('deals a preset that can be won, under the seed that it shows', async () => {
  // About half of these can be won.
  const hard = 'halloween --preset hard --set maxHealth=40 --policy best --json';
  const results = [];
  while (results.length < 6) results.push(await sims.json(hard));
  expect(results.filter(({ metrics }) => !metrics.won)).toEqual([]);
  expect(await sims.json(`${hard} --seed ${results[0].seed}`)).toEqual(results[0]);
});

it.skipIf(spawnSync('script', ['--version']).status !== 0).each([
  [
    '',
    ['1', 'easy', 'quit'],
    /1 +easy [^]*2 +normal[^]*Repeat it with: sims halloween --preset easy --seed /,
  ],
  [
    'halloween --preset hard --seed 3',
    ['rest 9', 'yes', 'yes', 'attack 1', 'no'],
    /kill you in 1 turn[^]*overwhelm[^]*Undo that[^]*take back "rest 9"[^]*overwhelm[^]*Undo that[^]*Lost after 1 turn/,
  ],
])('asks a person at a terminal: sims %s', async (args, answers, screen) => {
  const terminal = spawn('script', ['-qc', `"${process.execPath}" "${sims.main}" ${args}`, '/dev/null']);
  let [shown, answered] = ['', 0];
  terminal.stdout.setEncoding('utf8').on('data', (text) => {
    shown += text;
    const prompts = shown.match(/\)\? |\d> /g) ?? [];
    if (prompts.length > answered) terminal.stdin.write(`${answers[answered++]}\n`);
  });
  await once(terminal, 'close');
  expect(shown).toMatch(screen);
});

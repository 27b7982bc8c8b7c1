import { Human, zombie } from '@sims/zombie-sim';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';
import { useSims, withoutClosingLine } from './sims';

const sims = useSims();
const ENDLESS = 'zombie 0 2000 1000000 --set zombieBite=0 --set width=400 --seed 1';

describe('output', () => {
  it('comes from the kernel as JSON, and from the classes as a story', async () => {
    const move = vi.spyOn(Human.prototype, 'move');
    onTestFinished(() => move.mockRestore());
    await sims.json('zombie --seed 1 --json --series a.csv');
    expect(move).not.toHaveBeenCalled();
    await sims.run('zombie --seed 1');
    expect(move).toHaveBeenCalled();
  });

  it('is plain lines in a pipe: every event, then the summary', async () => {
    const sentences = [];
    const run = zombie.create({ seed: 1 });
    run.onAny((event) => sentences.push(zombie.describe(event)));
    run.play();
    const { stdout, stderr, status } = await sims.run('zombie --seed 1');
    expect([status, stderr, stdout.includes('\x1b')]).toEqual([0, '', false]);
    expect(
      stdout
        .split('\n')
        .map((line) => line.trim())
        .filter(Boolean)
        .slice(2, 2 + sentences.length),
    ).toEqual(sentences);
    expect(stdout.endsWith(`\n\n${(await sims.run('zombie --seed 1 --quiet')).stdout}`)).toBe(true);
  });

  it('is one object with --json', async () => {
    const run = zombie.create({ seed: 100, params: { humans: 20, zombies: 2, timesteps: 9 } }).play();
    expect(await sims.json('zombie 20 2 9 --seed 100 --json')).toEqual({
      model: 'zombie',
      rulesVersion: 1,
      seed: '100',
      params: run.params,
      done: true,
      metrics: run.metrics(),
    });
  });

  it('shows a fresh seed that repeats the run', async () => {
    const first = (await sims.run('zombie --quiet')).stdout;
    expect((await sims.run(`zombie --quiet ${/--seed \w+/.exec(first)[0]}`)).stdout).toBe(first);
    expect((await sims.run('zombie --quiet')).stdout).not.toBe(first);
  });

  it.each([
    ['zombie 50 2 --set biteChance=0.3', ''],
    ['play zombie 9 --config few.yaml --max-steps 3', ''],
    ['maze --preset easy --policy greedy', ''],
    ['maze --set size=5', 'Ada\n'],
  ])('ends with a whole command that repeats sims %s', async (args, input) => {
    sims.write('few.yaml', 'zombies: 1');
    const first = await sims.run(`${args} --quiet --save first.json`, { input });
    const [, command] = /Repeat it with: sims (.*)\n$/.exec(first.stdout);
    await sims.run(`${command} --quiet --save second.json`);
    expect(sims.read('second.json')).toBe(sims.read('first.json'));
  });

  it('is only lines of JSON with --events -', async () => {
    await sims.run('zombie --seed 1 --events events.jsonl');
    const { stdout } = await sims.run('zombie --seed 1 --events -');
    expect(stdout).toBe(sims.read('events.jsonl'));
    expect(
      stdout
        .trimEnd()
        .split('\n')
        .every((line) => JSON.parse(line).type),
    ).toBe(true);
  });

  it('keeps a seed with control characters as text', async () => {
    expect((await sims.run(['zombie', '--seed', '\x1b[2J'])).stdout).not.toContain('\x1b');
  });

  it('ends quietly when its reader goes away', async () => {
    const { child, ended } = sims.start(ENDLESS);
    await once(child.stdout, 'data');
    child.stdout.destroy();
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });

  it.runIf(isRelease)('still finishes its files when its reader goes away', async () => {
    const { child, ended } = sims.start('zombie 3000 300 --set width=200 --save run.json');
    child.stdout.destroy();
    expect([(await ended).status, JSON.parse(sims.read('run.json')).actions.length]).toEqual([0, 30]);
  });
});

it('takes positional arguments and --set over the config', async () => {
  sims.write('config.yaml', 'humans: 1\nzombies: "2"\nwidth: 9\nheight: 8\n');
  expect((await sims.json('zombie 7 --set width=11 --config config.yaml --json')).params).toMatchObject({
    humans: 7,
    zombies: 2,
    width: 11,
    height: 8,
    timesteps: 30,
  });
});

it('writes its pictures and series without changing the run', async () => {
  const result = await sims.json(
    'zombie 30 5 3 --seed 1 --json --plot a.png --gif a.gif --frames in/frames --series a.csv',
  );
  expect(result).toEqual(await sims.json('zombie 30 5 3 --seed 1 --json --plot a.SVG'));
  expect(sims.list()).toEqual(['a.SVG', 'a.csv', 'a.gif', 'a.png', 'in']);
  expect(sims.list('in/frames')).toEqual([0, 1, 2, 3].map((step) => `timestep-00${step}.png`));
  expect(sims.read('a.png', 'hex')).toBe(sims.read('in/frames/timestep-003.png', 'hex'));
  expect(sims.read('a.SVG')).toContain('seed 1');
  expect(sims.read('a.gif', 'latin1').split('\x00\x21\xf9\x04')).toHaveLength(5);
  const { finalHumans, finalZombies, turned } = result.metrics;
  expect(sims.read('a.csv')).toMatch(
    new RegExp(
      `^timestep,humans,zombies,turned,.*\n0,30,5,0,.*\n1,.*\n2,.*\n3,${finalHumans},${finalZombies},${turned},.*\n$`,
    ),
  );
});

describe('saves', () => {
  it('replay to the same lines and the same result', async () => {
    const { stdout } = await sims.run('zombie 40 --seed 3 --set consumeItems=true --save run.json');
    expect(withoutClosingLine((await sims.run('replay run.json')).stdout)).toBe(withoutClosingLine(stdout));
    expect(await sims.json('replay run.json --json')).toEqual(
      await sims.json('zombie 40 --seed 3 --set consumeItems=true --json'),
    );
  });

  it.skipIf(process.platform === 'win32')('are written on Ctrl-C, with the other files', async () => {
    const { child, ended } = sims.start(`${ENDLESS} --save run.json --series a.csv`);
    await once(child.stdout, 'data');
    child.kill('SIGINT');
    expect(await ended).toMatchObject({
      status: 130,
      stdout: expect.stringContaining('Stopped before the end'),
    });
    const { done, metrics } = await sims.json('replay run.json --json');
    expect([done, sims.read('a.csv').split('\n').length]).toEqual([false, metrics.steps + 3]);
  });

  it.each([
    [(text) => text.slice(0, 99), /run\.json.*not valid JSON/],
    [(text) => text.replace('"next"', '"north"'), /run\.json: The save is damaged at action 1/],
    [(text) => text.replace('"next"', '"next", "next"'), /action 31.*has ended/],
    [(text) => text.replace('"rulesVersion": 1', '"rulesVersion": 9'), /version 9 of the zombie rules/],
    [() => '[]', /not a save/],
  ])('are refused when damaged by %s', async (damage, message) => {
    await sims.run('zombie --save run.json');
    sims.write('run.json', damage(sims.read('run.json')));
    expect(await sims.run('replay run.json --series a.csv')).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
    expect(sims.list()).toEqual(['run.json']);
  });
});

describe('sims params', () => {
  it('lists defaults, meanings and ranges, and gives a JSON Schema', async () => {
    expect((await sims.run('params zombie')).stdout).toMatch(/biteChance = 0.8\n.*bitten.*from 0 to 1\n/);
    expect((await sims.json('params Zombie --json')).properties.humans).toMatchObject({
      type: 'integer',
      default: 30,
    });
  });

  it('gives a config that changes nothing', async () => {
    sims.write('config.yaml', (await sims.run('params zombie --yaml')).stdout);
    expect(sims.read('config.yaml')).toMatch(/# Humans at the start.*\nhumans: 30/);
    expect((await sims.json('zombie --config config.yaml --json')).params).toEqual(zombie.params.defaults);
  });
});

it.each([
  ['zombie 12abc', 2, /argument 1: humans must be a whole number from 0 to 10,000,000, not "12abc"/],
  ['zombie 3 2.5', 2, /zombies must be a whole number/],
  ['zombie -5', 2, /humans must be/],
  ['zombie 1 2 3 4', 2, /too many arguments/],
  ['zombie --set biteChanse=1', 2, /--set: There is no parameter "biteChanse"\. Did you mean biteChance\?/],
  ['zombie --set biteChance', 2, /--set takes NAME=VALUE/],
  ['zombie --set minAge=70', 2, /minAge \(70\) must not be above maxAge \(60\)/],
  ['zombie 1000000', 2, /width and height of 101 would do/],
  ['zombie --config typo.yaml', 2, /typo\.yaml, line 2: There is no parameter "zombis"/],
  ['zombie --config none.yaml', 2, /Cannot read none\.yaml: no such file/],
  ['zombie --config good.yaml --events good.yaml', 2, /would overwrite good\.yaml, which is also the config/],
  ['zombie --gif a --events ./a', 2, /would overwrite/],
  ['zombie --plot a.jpg', 2, /\.png or \.svg/],
  ['zombie --delay soon', 2, /--delay must be a whole number/],
  ['zombie --json --events -', 2, /cannot share/],
  ['zombie --frames old', 2, /already holds the frames/],
  ['zombie --sede 1', 2, /Did you mean --seed/],
  ['zombie --events new.jsonl --frames good.yaml/frames', 1, /Cannot write good\.yaml\/frames/],
  ['zombie --plot none/a.png', 1, /Cannot write none\/a\.png/],
])('sims %s exits %i and writes nothing', async (args, status, message) => {
  const files = {
    'good.yaml': 'humans: 1',
    'typo.yaml': 'humans: 1\nzombis: 2',
    'kept.csv': 'kept',
    'old/timestep-000.png': 'kept',
  };
  mkdirSync(sims.path('old'));
  for (const [name, content] of Object.entries(files)) sims.write(name, content);
  const result = await sims.run(`${args} --series kept.csv`);
  expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
  expect(result.stderr.trimEnd().split('\n').length).toBeLessThanOrEqual(2);
  expect(sims.list()).toEqual(['good.yaml', 'kept.csv', 'old', 'typo.yaml']);
  for (const [name, content] of Object.entries(files)) expect(sims.read(name)).toBe(content);
});

it('prints its help, offers the nearest name, and shows a stack only when asked', async () => {
  expect(await sims.run('')).toMatchObject({ status: 0, stdout: expect.stringContaining('Usage: sims') });
  for (const args of ['zombi', 'params zombi'])
    expect(await sims.run(args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('Did you mean zombie?'),
    });
  expect((await sims.run('zombie x --debug')).stderr).toMatch(/\n\s+at /);
});

import { expect, it } from 'vitest';
import { releaseOnly } from '../../../scripts/tier.mjs';
import { typed, useSims } from './sims';

const sims = useSims();

it('takes the name from the first line, and a default for an empty one', async () => {
  const { stdout } = await sims.run('maze --seed 1', typed('Zoë \x1b[2J', 'quit'));
  expect([stdout.includes('Zoë \\u001b[2J (@) is at'), stdout.includes('\x1b')]).toEqual([true, false]);
  expect((await sims.json('maze --seed 1 --json', typed(''))).params.heroName).toBe('Hero');
});

it('plays the same game typed as by its policy, whatever the name', async () => {
  const played = await sims.json('maze --seed 1 --policy best --json --save game.json');
  const { actions } = JSON.parse(sims.read('game.json'));
  expect((await sims.json('maze --seed 1 --json', typed('Ada', ...actions))).metrics).toEqual(played.metrics);
  expect(await sims.json('maze --seed 1 --json --name [Ada]', typed(...actions))).toMatchObject({
    params: { heroName: '[Ada]' },
    metrics: played.metrics,
  });
  expect((await sims.run('replay game.json')).stdout).toMatch(
    /greets Hero[^]*throws[^]*Best play had a chance/,
  );
});

it('leaves no read of its input under way, which could take what is typed for the next command', async () => {
  const pendingReads = () => process.getActiveResourcesInfo().filter((kind) => kind === 'FSReqCallback');
  const before = pendingReads().length;
  await sims.run('maze --seed 1 --name Ada', typed('quit'));
  expect(pendingReads().length).toBeLessThanOrEqual(before);
});

it('goes on from a save in the middle of a duel, without asking for the name', async () => {
  await sims.run('maze --seed 1 --set start=0,1 --name Ada --save game.json', typed('d'));
  expect((await sims.run('maze --load game.json', typed('ro'))).stdout).toMatch(
    /Dirac has 70 health[^]*Ada throws Rock/,
  );
});

it('gives the odds before the first move', async () => {
  sims.write(
    'maze.yaml',
    'layout: [FNPDCSF, NPFFDCS, DFNFSPC, CSFXFND, PDCFNSF, SFDNPCN, NCSPFDP]\nstart: [0, 2]\n',
  );
  expect(await sims.json('maze odds --config maze.yaml --seed 1 --json')).toEqual({
    seed: '1',
    detours: 2,
    winChance: expect.closeTo(0.4887547262, 9),
  });
  expect((await sims.run('maze odds --config maze.yaml --detours 0')).stdout).toContain('0.4604792442');
});

it.each([
  ['--config ragged.yaml', /ragged.yaml, line 4: layout.1 \(row 2\) has 2 letters/],
  ['--set start=[0,4]', /--set: start \[0, 4\] is no starting cell/],
  ['odds --detours 1.5', /--detours must be a whole number/],
  ...releaseOnly(['odds --detours 12 --set size=15', /Lower detours/]),
])('refuses sims maze %s', async (args, message) => {
  sims.write('ragged.yaml', 'size: 3\nlayout:\n  - DDD\n  - DX\n  - DDD\n');
  expect(await sims.run(`maze ${args}`, typed())).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

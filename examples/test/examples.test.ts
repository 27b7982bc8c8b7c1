import { checkModel } from '@sims/core/testing';
import { useProgram } from '@sims/terminal/test-program';
import { zombie } from '@sims/zombie-sim';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { describe, expect, it, onTestFinished } from 'vitest';
import { isRelease, releaseOnly } from '../../scripts/tier.mjs';
import crypt from '../dist/halloween/crypt.js';
import orchard from '../dist/halloween/poison.js';
import copenhagen from '../dist/maze/learner.js';
import fleeing from '../dist/outbreak/fleeing.js';
import plague from '../dist/outbreak/plague.js';
import slowBite from '../dist/outbreak/slow-bite.js';
import temple from '../dist/rpg/cleric.js';
import veteransQuest, { veterans } from '../dist/rpg/veterans.js';
import schelling from '../dist/schelling.js';
import { meansOf } from './means-of';

const pathOf = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
const RUNS = isRelease ? 400 : 100;

function meanOf(model, metric, params, policy) {
  const values = seeds(RUNS).map((seed) => model.create({ seed, params }).play(policy).metrics()[metric]);
  return values.reduce((sum, value) => sum + value) / RUNS;
}

function eventsOf(run, policy) {
  const events = [];
  run.onAny((event) => events.push(event));
  run.play(policy);
  return (type) => events.filter((event) => event.type === type);
}

const oneHome = (residents, weapons = []) => ({
  rows: 1,
  columns: 1,
  scenario: { player: { health: 500, attack: 20, weapons }, homes: [residents] },
});

const STURDY = { rows: 2, columns: 2, 'player.health': { min: 400, max: 400 } };

it.for([
  ['crypt', crypt, STURDY],
  ['orchard', orchard, STURDY],
  ['copenhagen', copenhagen, { size: 3, layout: ['BBB', 'BXB', 'BBB'] }],
  ['temple', temple, { hours: isRelease ? 6 : 3 }],
  ['veterans', veterans, { hours: isRelease ? 6 : 1, encounterChance: 95, encounter: { troll: 1 } }],
  ...releaseOnly(['their quest', veteransQuest, { hours: 1, encounterChance: 95, encounter: { troll: 1 } }]),
  ['fleeing', fleeing, {}],
  ['slow-bite', slowBite, {}],
  ['plague', plague, { timesteps: 10 }],
  ['schelling', schelling, { size: 8, rounds: isRelease ? 50 : 6 }],
])('%s keeps the contract', ([, model, params]) =>
  checkModel(model, { params, seeds: isRelease ? [1, 2, 3] : [1] }),
);

it('has a Mummy heal, and a Slime split once', () => {
  const game = crypt.create({ seed: 1, params: oneHome([{ kind: 'Mummy', health: 80 }, { kind: 'Slime' }]) });
  const ofType = eventsOf(game, 'greedy');
  expect(ofType('monsterSummoned')).toMatchObject([{ health: 20 }, { health: 20 }]);
  expect(game.metrics()).toMatchObject({ won: true, turns: 5, healed: 20 });
});

it('has poison work three times', () => {
  const game = orchard.create({
    seed: 1,
    params: oneHome([{ kind: 'Zombie', health: 90 }], [{ kind: 'BadApples', modifier: 1 }]),
  });
  expect(eventsOf(game, () => ['attack 2', 'rest 9'])('poisoned').map(orchard.describe)).toEqual(
    new Array(3).fill('Poison takes 10 from the Zombie.'),
  );
  expect([game.metrics().poison, game.view().homes[0].residents[0].health]).toEqual([30, 40]);
});

it('hears each turning through a chain that is built by hand', () => {
  expect(execFileSync(process.execPath, [pathOf('dist/halloween/chain.js')], { encoding: 'utf8' })).toBe(
    'The Ghoul is a Person again. Hostiles left: 1.\nThe Zombie is a Person again. Hostiles left: 0.\n',
  );
});

it('has Bohr punish a habit', () => {
  const params = { size: 3, layout: ['BBB', 'BXB', 'BBB'], start: [0, 1] };
  const throwing = (choose) =>
    function* (game, rng) {
      yield 'down';
      while (game.actions().includes('rock')) yield choose(game, rng);
    };
  const habit = throwing(() => 'rock');
  const surprise = throwing((game, rng) => rng.pick(game.actions()));
  const healthWith = (policy) => meanOf(copenhagen, 'health', params, policy);
  expect(healthWith(habit)).toBeLessThan(healthWith(surprise) - 20);
});

it('has a cleric heal, in her own words and metric', () => {
  const run = temple.create({ seed: 1 });
  const mendings = eventsOf(run)('mended');
  expect(temple.describe(mendings[0])).toMatch(/^\w+'s wounds close: 1\d health comes back\.$/);
  expect(run.metrics().clericHealed).toBe(mendings.reduce((sum, { amount }) => sum + amount, 0));
});

it("tells of the veterans' statuses in the highlights, and credits all the health that monsters lose", () => {
  const run = veterans.create({
    seed: 1,
    params: { hours: 8, encounterChance: 95, encounter: { troll: 2 } },
  });
  const teller = veterans.show.highlights(run);
  const passages = [];
  run.onAny((event) => passages.push(...teller.hear(event)));
  const ofType = eventsOf(run);
  const story = passages.map(({ text }) => text).join('\n');
  for (const deed of [/poison deals \d+ damage/, /stun takes away \d+ turn/, /blessing deals \d+ damage/])
    expect(story).toMatch(deed);

  const { wiped, warriorDealt, rogueDealt, offensiveMageDealt, defensiveMageDealt } = run.metrics();
  const trolls = ofType('battleStarted').flatMap(({ monsters }) => monsters);
  expect([wiped, warriorDealt + rogueDealt + offensiveMageDealt + defensiveMageDealt]).toEqual([
    false,
    trolls.reduce((sum, { health }) => sum + health, 0),
  ]);
});

it("shows statuses on a quest's screens", () => {
  const params = { hours: 3, encounterChance: 95, encounter: { troll: 2 } };
  const game = veteransQuest.create({ seed: 1, params });
  const lines = [];
  const dialogue = veteransQuest.show.dialogue(game, (line) => lines.push(line));
  while (!game.done) dialogue.hear('auto');
  for (const row of [/Troll \d .* poison 3/, /Troll \d .*stun 1/, /^ {2}\w+: blessing 3$/])
    expect(lines).toContainEqual(expect.stringMatching(row));
});

it('has fewer humans turn when they flee', () => {
  expect(meanOf(fleeing, 'turned')).toBeLessThan(0.7 * meanOf(zombie, 'turned'));
});

it('has a human turn three timesteps after the first bite', () => {
  const delays = seeds(20).flatMap((seed) => {
    const ofType = eventsOf(slowBite.create({ seed }));
    return ofType('turned').map(
      ({ human, timestep }) => timestep - ofType('bitten').find((bite) => bite.human === human).timestep,
    );
  });
  expect(new Set(delays)).toEqual(new Set([3]));
});

it('balances the humans against the plague and the stock causes', () => {
  const metrics = plague.create({ seed: 1 }).play().metrics();
  const { finalHumans, turned, diedOfExhaustion, diedOfAge, diedOfTheft, diedOfPlague } = metrics;
  expect(diedOfPlague).toBeGreaterThan(0);
  expect(finalHumans + turned + diedOfExhaustion + diedOfAge + diedOfTheft + diedOfPlague).toBe(30);
});

it('draws every zombie once, and counts every victim', () => {
  const cwd = mkdtempSync(join(tmpdir(), 'chains-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const program = pathOf('dist/outbreak/who-turned-whom.js');
  const table = execFileSync(process.execPath, [program], { cwd, encoding: 'utf8' });
  const victims = [...table.matchAll(/(\d+) +(\d+\.\d+)$/gm)].map(([, count, mean]) =>
    Math.round(count * mean),
  );
  const { turned } = zombie
    .create({ seed: 7, params: { humans: 60, zombies: 3 } })
    .play()
    .metrics();
  expect(victims.reduce((sum, count) => sum + count)).toBe(turned);
  expect(readFileSync(join(cwd, 'who-turned-whom.svg'), 'utf8').match(/<circle/g)).toHaveLength(turned + 3);
});

it('has a mild wish sort a town', () => {
  const alikeWith = (wish) =>
    schelling
      .create({ seed: 1, params: { size: 10, wish } })
      .play()
      .metrics().alike;
  expect(alikeWith(0.5)).toBeGreaterThan(alikeWith(0.1) + 0.2);
});

describe('in a sweep', () => {
  const sweep = useProgram('sweep');
  const pairedMeansOf = (args, metric) => meansOf(sweep, [...args, '--replicates=40', '--paired'], metric);

  it.for([
    ['halloween/crypt', 'monsters.mummy.weight=0,9', 'healed', ['--set', 'policy=greedy']],
    ...releaseOnly(
      ['halloween/crypt', 'healing=0,9', 'healed', ['--set', 'policy=greedy']],
      ['halloween/haunt', 'healing=0,9', 'healed', ['--set', 'policy=greedy']],
      ['halloween/poison', 'weapons.badApples.weight=0,9', 'poison', ['--set', 'policy=random']],
      ['maze/learner', 'physicists.bohr.health=500,50', 'duels', ['--set', 'policy=random']],
      ['rpg/cleric', 'spells.mend.cost=99,2', 'clericHealed', []],
      ['schelling', 'wish=0.1,0.5', 'alike', ['--set', 'size=10']],
      ['outbreak/fleeing', 'sight=0,5', 'finalHumans', []],
      ['outbreak/slow-bite', 'incubation=0,9', 'sick', []],
    ),
  ])('%s with %s raises %s', async ([name, vary, metric, more]) => {
    const [low, high] = await pairedMeansOf([pathOf(`src/${name}.ts`), '--vary', vary, ...more], metric);
    expect(high).toBeGreaterThan(low);
  });

  it('any model with a scene has plots', async () => {
    await sweep.run([
      'run',
      pathOf('src/schelling.ts'),
      '--set',
      'size=6',
      '--vary',
      'wish=0.3',
      '--plots',
      '--out',
      'out',
    ]);
    expect(sweep.list('out/plots')).toEqual(['wish-0.3_r1.png']);
  });

  it.runIf(isRelease)('each run of a varied wall has a plot of its own', async () => {
    const args = ['--config', pathOf('src/outbreak/fence.yaml'), '--vary', 'walls.Fence.until=1,30'];
    await sweep.run(['run', 'zombie', ...args, '--plots', '--out', 'out']);
    expect(sweep.list('out/plots')).toEqual(['walls.Fence.until-1_r1.png', 'walls.Fence.until-30_r1.png']);
  });

  it.runIf(isRelease)('a fence that stands longer saves more', async () => {
    const args = [
      'zombie',
      '--config',
      pathOf('src/outbreak/fence.yaml'),
      '--vary',
      'walls.fence.until=1,30',
    ];
    const [early, never] = await pairedMeansOf(args, 'turned');
    expect([early > 0, never]).toEqual([true, 0]);
  });
});

import { expect, it } from 'vitest';
import { typed, useSims, withoutClosingLine } from './sims';

const sims = useSims();

it('tells the story, and only its report with --quiet', async () => {
  const { stdout } = await sims.run('rpg 6 80 --seed 3 --save run.json');
  expect(stdout).toMatch(
    /A party of 7[^]*Hour 1,[^]*Round 1[^]*spoils[^]*Hour 6,[^]*The living[^]*Treasure:/,
  );
  expect(stdout.endsWith(`\n\n${(await sims.run('rpg 6 80 --seed 3 --quiet')).stdout}`)).toBe(true);
  expect(withoutClosingLine((await sims.run('replay run.json')).stdout)).toBe(withoutClosingLine(stdout));
});

it('tells a default adventure in brief with --highlights, and its save too', async () => {
  const stories = [];
  for (const seed of [1, 2, 3])
    stories.push((await sims.run(`rpg --seed ${seed} --highlights --save run.json`)).stdout);
  for (const story of stories)
    expect(story.split('\n').length).toSatisfy((lines) => lines >= 60 && lines <= 120);
  expect(stories[2]).toMatch(
    /A party of 7[^]*Won in 4 rounds: 101 coins[^]*Orla the Rogue is killed[^]*did most/,
  );
  expect(withoutClosingLine((await sims.run('replay run.json --highlights')).stdout)).toBe(
    withoutClosingLine(stories[2]),
  );
});

it('plays a quest by names, saves it in a battle, and ends as the adventure does when it is left to auto', async () => {
  const { stdout } = await sims.run(
    'quest 6 80 --seed 3',
    typed('march', 'hint', 'shoot warlock 1', 'save quest.json', 'quit'),
  );
  expect(stdout).toMatch(/Rogue acts[^]*Warlock 1 .*\d+%[^]*Try "shoot[^]*looses an arrow at Warlock 1/);
  expect((await sims.json('quest --load quest.json --policy best --json')).metrics.hoursPlayed).toBe(6);
  expect((await sims.json('quest 6 80 --seed 3 --policy auto --json')).metrics).toEqual(
    (await sims.json('rpg 6 80 --seed 3 --json')).metrics,
  );
});

it('reads 50% as 50, and a party and an encounter from --set', async () => {
  const { params } = await sims.json('rpg 2 50% --set party=Warrior,rogue --set encounter.Troll=1 --json');
  expect(params).toMatchObject({
    hours: 2,
    encounterChance: 50,
    party: ['warrior', 'rogue'],
    encounter: { troll: 1 },
  });
});

it("gives a config that changes nothing, and keeps a monster's description as text", async () => {
  sims.write('config.yaml', (await sims.run('params rpg --yaml')).stdout);
  expect(await sims.json('rpg --seed 1 --config config.yaml --json')).toEqual(
    await sims.json('rpg --seed 1 --json'),
  );
  expect(
    (await sims.run('rpg --seed 1 --set encounter.wolf=1 --set bestiary.wolf.description=\x1b[2J')).stdout,
  ).toContain('Wolf: \\u001b[2J');
});

it.each([
  ['49', /argument 1: hours must be a whole number from 1 to 48/],
  ['24 4', /argument 2: encounterChance must be a percentage from 5 to 95/],
  ['--config ogre.yaml', /ogre.yaml, line 2: bestiary.ogre.threat is missing/],
])('refuses sims rpg %s', async (args, message) => {
  sims.write('ogre.yaml', 'bestiary:\n  ogre:\n    description: Big.\n');
  expect(await sims.run(`rpg ${args}`)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

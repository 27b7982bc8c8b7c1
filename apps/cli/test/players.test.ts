// Games for two, in a terminal and in sims env.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';
import { typed, useSims, withoutClosingLine } from './sims';

const sims = useSims();
const coreTest = (name) =>
  readFileSync(
    fileURLToPath(new URL(`../../../packages/core/test/${name}`, import.meta.url)),
    'utf8',
  ).replace("'../src'", "'@sims/core'");
const FIRST = `export default function* (game) { console.log('thinking'); for (;;) yield game.actions()[0]; }`;
const actionsIn = (file) => JSON.parse(sims.read(file)).actions;
const handsIn = (text) => text.match(/(?<=hand +)\[.*\]/g) ?? [];
/** With seed 1. */
let ann, bob;

beforeEach(async () => {
  const { highCard } = await import('../../../packages/core/test/high-card');
  const game = highCard().create({ seed: 1 });
  [ann, bob] = ['ann', 'bob'].map((player) => game.view(player).hand);
  sims.write('noughts.mjs', `${coreTest('noughts.ts')}\nexport default noughts;`);
  sims.write('cards.mjs', `${coreTest('high-card.ts')}\nexport default highCard();`);
  sims.write('first.mjs', FIRST);
});

describe('a person against a policy', () => {
  it('has hints, and undoes back to their own turn', async () => {
    const { stdout } = await sims.run(
      'play noughts.mjs --policy X=first.mjs --save game.json',
      typed('undo', '8', 'hint', 'undo', '4'),
    );
    expect(stdout).toContain('o: 1, 2, 3, 4, 5, 6, 7, 8> undo\nThere is nothing to undo.');
    expect(stdout).toContain('Try "2".');
    expect(stdout.match(/(?<=board +)\S+/g)).toEqual(['x........', 'xx......o', 'x........', 'xx..o....']);
    expect(stdout).toContain('--policy X=first.mjs');
    expect(actionsIn('game.json')).toEqual(['0', '4', '1']);
  });

  it("is never shown the policy's hand", async () => {
    const { stdout } = await sims.run('play cards.mjs --seed 1 --policy ann=search', typed('help', ...bob));
    expect(handsIn(stdout)).toEqual([0, 1, 2, 3].map((laid) => JSON.stringify(bob.slice(laid))));
    expect(stdout).not.toMatch(/ann: |What ann sees/);
  });

  it.runIf(isRelease)('saves, loads, gives only JSON when asked, and replays', async () => {
    await sims.run('play noughts.mjs --policy o=first.mjs', typed('6', 'save game.json'));
    const end = await sims.json(
      'play noughts.mjs --load game.json --save game.json --policy o=first.mjs --json',
      typed('7', '8'),
    );
    expect(end).toMatchObject({ done: true, metrics: { winner: 'x' } });
    expect(actionsIn('game.json')).toEqual(['6', '0', '7', '1', '8']);
    expect(await sims.json('replay game.json --module noughts.mjs --json')).toEqual(end);
  });

  it.runIf(isRelease).each([
    ['noughts.mjs --policy z=search', 2, 'There is no player "z"'],
    ['noughts.mjs --policy o=serch', 2, 'There is no policy "serch"'],
    ['noughts.mjs --policy o=search --policy o=random', 2, '--policy o=… is given twice'],
    ['noughts.mjs --policy o=first.mjs --events first.mjs', 2, 'which is also the policy'],
    ['maze --policy o=search', 2, 'maze has no players to name. Write --policy search.'],
    ['maze --policy best --policy random', 2, '--policy is given twice'],
    ['noughts.mjs --policy x=nothing.mjs', 1, 'The policy of x makes no more moves.'],
    ['noughts.mjs --policy x=cheat.mjs', 1, 'The policy x=cheat.mjs failed: That is no free cell.'],
  ])('is refused: %s', async (args, status, message) => {
    sims.write('nothing.mjs', 'export default () => [];');
    sims.write('cheat.mjs', `export default () => ['10'];`);
    expect(await sims.run(`play ${args}`)).toMatchObject({
      status,
      stderr: expect.stringContaining(message),
    });
  });
});

it.runIf(isRelease)('lets policies play every side, and replays what they played', async () => {
  const played = await sims.run(
    'play cards.mjs --seed 1 --policy random --policy bob=first.mjs --save game.json',
  );
  expect(actionsIn('game.json').filter((_, index) => index % 2 === 1)).toEqual(bob.map(String));
  const replayed = await sims.run('replay game.json --module cards.mjs');
  expect(withoutClosingLine(replayed.stdout)).toBe(withoutClosingLine(played.stdout));
});

describe('two people', () => {
  it('see each position of an open game once, and undo one move', async () => {
    const { stdout } = await sims.run('play noughts.mjs', typed(0, 4, 'undo', 3, 1, 4, 2));
    expect(stdout.match(/(?<=board +)\S+/g)).toEqual([
      ...['.........', 'x........', 'x...o....', 'x........'],
      ...['x..o.....', 'xx.o.....', 'xx.oo....', 'xxxoo....'],
    ]);
    expect(stdout).toContain('winner  x');
  });

  // `script` gives the program a terminal.
  const hasScript = spawnSync('script', ['--version'], { encoding: 'utf8' }).stdout?.includes('util-linux');
  it.runIf(isRelease && hasScript)('never have two hands on one screen, nor under the up arrow', async () => {
    const command = `"${process.execPath}" "${sims.main}" play cards.mjs --seed 1`;
    const env = { ...process.env, TERM: 'xterm', NO_COLOR: '1' };
    const child = spawn('script', ['-qec', command, '/dev/null'], { cwd: sims.path(), env });
    onTestFinished(() => child.kill());
    let shown = '';
    child.stdout.setEncoding('utf8').on('data', (text) => {
      shown += text;
    });
    const screens = () => shown.split('\x1b[H\x1b[2J\x1b[3J');
    const answer = async (prompt, keys) => {
      await expect.poll(() => screens().at(-1), { timeout: 60_000 }).toContain(prompt);
      child.stdin.write(`${keys}\r`);
    };
    await answer('Pass the screen to ann', '');
    await answer('ann: ', ` ${ann[0]}`);
    await answer('Pass the screen to bob', '');
    await answer('bob: ', '\x1b[Aquit');
    await once(child, 'close');

    expect(screens().map(handsIn)).toEqual([[], [], [JSON.stringify(ann)], [], [JSON.stringify(bob)], []]);
    expect(screens()[3]).toContain(`ann lays ${ann[0]}.`);
    expect(screens()[4]).not.toContain(`${ann[0]}quit`);
  });
});

describe('sims env', () => {
  const ask = async (args, ...requests) => {
    const { stdout } = await sims.run(
      `env ${args}`,
      typed(...requests.map((request) => JSON.stringify(request))),
    );
    return stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  };
  const steps = (...actions) => actions.map((action) => ({ step: String(action) }));

  it("lets a policy answer, and gives only the learner's view and reward", async () => {
    const [description, ...answers] = await ask(
      'cards.mjs --policy ann=first.mjs',
      { describe: true },
      { reset: { seed: 1 } },
      ...steps(...bob),
    );
    expect(description.players).toEqual(['bob']);
    expect(answers.map(({ player, view }) => [player, view.hand])).toEqual(
      [0, 1, 2, 3].map((laid) => ['bob', bob.slice(laid)]),
    );
    expect(answers.slice(1).map(({ reward }) => reward)).toEqual(
      bob.map((card, index) => (card < ann[index] ? -1 : 0)),
    );
  });

  it.runIf(isRelease)('lets a learner play both sides, but not neither', async () => {
    const answers = await ask('noughts.mjs', { reset: {} }, ...steps(0, 3, 1, 4, 2));
    expect(answers.map(({ player }) => player).join('')).toBe('xoxoxx');
    expect(answers.at(-1)).toMatchObject({ done: true, reward: 0.5, rewards: { x: 0.5, o: -0.5 } });
    expect((await ask('noughts.mjs --policy random', { describe: true }))[0].players).toEqual(['x']);
    expect((await sims.run('env noughts.mjs --policy x=random --policy o=random')).status).toBe(2);
  });
});

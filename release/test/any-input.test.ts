// Every parser gives a value or a typed error. Dotted names are tested in core, and links in the playground.
import { SimsError } from '@sims/core';
import { resumeSweep, runSweep } from '@sims/experiment';
import { parseValues } from '@sims/experiment/internal';
import { halloween, HalloweenDialogue } from '@sims/halloween';
import { rpg } from '@sims/rpg-party';
import { maze, MazeDialogue } from '@sims/rpsls-maze';
import { zombie } from '@sims/zombie-sim';
import fc from 'fast-check';
import { cpSync, truncateSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { isRelease, releaseOnly } from '../../scripts/tier.mjs';
import { useSims, useSweep } from './packages';

const [sims, sweep] = [useSims(), useSweep()];
const seeded = (releaseRuns) => ({ seed: 1, numRuns: isRelease ? releaseRuns : releaseRuns / 10 });
const textOf = (pieces, gap = '') =>
  fc
    .array(fc.oneof({ weight: 9, arbitrary: fc.constantFrom(...pieces) }, fc.string({ unit: 'binary' })), {
      maxLength: 6,
    })
    .map((parts) => parts.join(gap));

async function valueOrTypedError(read) {
  try {
    return await read();
  } catch (error) {
    if (!(error instanceof SimsError)) throw error;
  }
}

it('values and ranges', async () => {
  const text = textOf([
    '0',
    '1',
    '25',
    '..',
    '..',
    '.',
    ':',
    ',',
    '-',
    '+',
    'e',
    'e308',
    'e-999',
    ' ',
    'true',
  ]);
  const property = fc.asyncProperty(text, async (given) => {
    const values = (await valueOrTypedError(() => parseValues(given))) ?? [];
    expect(values.filter((value) => typeof value === 'number' && !Number.isFinite(value))).toEqual([]);
  });
  await fc.assert(property, seeded(10_000));
});

it.each([
  [halloween, HalloweenDialogue, 'attack rest go look map inventory undo n east nerd 1,1'],
  [maze, MazeDialogue, 'U d left RIGHT ro sp s scissors map go'],
])('commands, of which a refused one costs nothing (%#)', (model, Dialogue, words) => {
  const line = textOf(
    [...words.split(' '), 'save', 'help', '0', '2', '-1', '1e99', '__proto__', 'constructor'],
    ' ',
  );
  const property = fc.property(fc.nat(), fc.array(line, { maxLength: 30 }), (seed, lines) => {
    const game = model.create({ seed });
    const tones = [];
    const dialogue = new Dialogue(game, (_, tone) => tones.push(tone));
    dialogue.begin();
    for (const typed of lines) {
      const before = game.view();
      tones.length = 0;
      dialogue.hear(typed);
      if (tones.includes('refusal')) expect(game.view()).toBe(before);
    }
  });
  fc.assert(property, seeded(500));
});

/** Some JSON with any one of its parts replaced by anything. */
function damaged(json) {
  const pathsIn = (value) =>
    Object.entries(typeof value === 'object' && value ? value : {}).flatMap(([key, part]) => [
      [key],
      ...pathsIn(part).map((path) => [key, ...path]),
    ]);
  const paths = pathsIn(json);
  const path = fc.oneof(
    fc.constantFrom(...paths),
    fc.constantFrom(...paths.filter(({ length }) => length === 1)),
  );
  const part = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.integer({ min: -1, max: 9 }),
    fc.constant(undefined),
  );
  return fc.tuple(path, part).map(([keys, value]) => {
    const copy = JSON.parse(JSON.stringify(json));
    keys.slice(0, -1).reduce((inner, key) => inner[key], copy)[keys.at(-1)] = value;
    return copy;
  });
}

it.each([halloween, maze, rpg, zombie])('saves of $id', async (model) => {
  const save = model.create({ seed: 1 }).play(model.policies.greedy?.play, { maxSteps: 8 }).save();
  const property = fc.asyncProperty(fc.oneof(damaged(save), fc.jsonValue()), async (json) => {
    const game = await valueOrTypedError(() => model.load(json));
    if (game) expect(game.history).toEqual(json.actions);
  });
  await fc.assert(property, seeded(1000));
});

it.runIf(isRelease)('the journal and the plan of a sweep folder', async () => {
  sweep.write(
    'coin.mjs',
    'export default ({ bias }, rng) => ({ heads: rng.chance(bias), draw: rng.float() });',
  );
  const plan = {
    model: sweep.path('coin.mjs'),
    vary: { bias: [0.1, 0.5] },
    replicates: 2,
    paired: true,
    seed: 1,
  };
  await runSweep(plan, sweep.path('whole'), { workers: 1 });
  const entries = sweep
    .read('whole/journal.jsonl')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const file = fc.oneof(
    damaged(entries).map((lines) => [
      'journal.jsonl',
      lines.map((line) => `${JSON.stringify(line)}\n`).join(''),
    ]),
    damaged(JSON.parse(sweep.read('whole/sweep.json'))).map((json) => ['sweep.json', JSON.stringify(json)]),
  );
  const property = fc.asyncProperty(file, async ([name, text]) => {
    cpSync(sweep.path('whole'), sweep.path('copy'), { recursive: true });
    sweep.write(`copy/${name}`, text);
    const done = await valueOrTypedError(() => resumeSweep(sweep.path('copy'), { workers: 1 }));
    if (done) expect(sweep.read('copy/summary.csv')).not.toMatch(/NaN|undefined|object/);
  });
  await fc.assert(property, seeded(isRelease ? 300 : 100));
});

describe('with 64 MB of heap', () => {
  const env = { ...process.env, NODE_OPTIONS: '--max-old-space-size=64' };
  const aliases = Array.from(
    { length: 30 },
    (_, at) => `k${at}: &k${at} [${at ? `*k${at - 1}, `.repeat(9) : 'x'}]`,
  );
  const READERS = [
    [sims, 'zombie --config given.yaml'],
    [sweep, 'run given.yaml'],
  ];

  it.each([
    ...releaseOnly(['a __proto__ key', '__proto__: { humans: 1 }', /__proto__/]),
    ['aliases without end', aliases.join('\n'), /aliases/],
    ...releaseOnly(
      ['an alias of itself', 'set: &a { b: *a }', /holds itself/],
      ['a million levels', '['.repeat(1e6), /64 levels/],
    ),
  ])('refuses %s', (_, text, message) => {
    for (const [program, command] of READERS) {
      program.write('given.yaml', text);
      expect(program.runProcess(command, { env })).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(message),
      });
    }
  });

  it('refuses a file of a gigabyte', () => {
    for (const [program, command] of [...READERS, [sims, 'replay given.yaml']]) {
      program.write('given.yaml', '');
      truncateSync(program.path('given.yaml'), 2 ** 30);
      expect(program.runProcess(command, { env })).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/limit of \d+ MB/),
      });
    }
  });
});

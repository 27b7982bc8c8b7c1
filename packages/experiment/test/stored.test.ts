// A stored result is whole, or is refused.
import { extendSweep, mergeShards, readSweep, resumeSweep } from '@sims/experiment';
import fc from 'fast-check';
import { appendFileSync, cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { isRelease, releaseOnly } from '../../../scripts/tier.mjs';
import {
  coins,
  interrupted,
  moduleOf,
  newPath,
  read,
  removeScratch,
  sweep,
  sweepHere,
  tables,
} from './sweeps';

afterAll(removeScratch);

function edit(folder, name, change) {
  writeFileSync(join(folder, name), change(readFileSync(join(folder, name), 'utf8')));
}

/** A copy of a sweep's folder, as release 1.0 would have left it if `asRelease1`. */
function copyOf({ folder }, asRelease1 = false) {
  const copy = newPath();
  cpSync(folder, copy, { recursive: true });
  if (!asRelease1) return copy;
  edit(copy, 'journal.jsonl', (text) => text.replace(/,\d+\]$/gm, ']'));
  edit(copy, 'sweep.json', (text) =>
    JSON.stringify({ ...JSON.parse(text), formatVersion: 1, metrics: undefined }),
  );
  return copy;
}

async function resume(folder, edition = 'old') {
  const warnings = [];
  const done = await resumeSweep(folder, {
    catalog: coins(edition),
    workers: 1,
    onWarning: (text) => warnings.push(text),
  });
  return { ...done, warnings };
}

const onLine = (number, change) => (text) =>
  text
    .split('\n')
    .map((line, index) => (index === number - 1 ? change(line) : line))
    .join('\n');

describe('a damaged journal', () => {
  const plan = { vary: { n: [10, 20, 30, 40, 50] }, replicates: 1 };
  const DAMAGES = [
    ['a comma that is gone', (line) => line.replace(/(true|false),/, '')],
    ['text that is no JSON', (line) => `x${line}`],
    ['a wrong point', (line) => line.replace('[2,', '[4,')],
    ['a metric that is a table', (line) => line.replace(/true|false/, '{}')],
  ];

  const [comma, noJson, wrongPoint, table] = DAMAGES;
  let whole;
  beforeAll(async () => {
    whole = await sweep(plan);
  });

  it.each([
    ['a wrong digit', (line) => line.replace(/,3(\d)\]/, ',9$1]'), false],
    [...wrongPoint, true],
    ...releaseOnly(
      ...DAMAGES.map((damage) => [...damage, false]),
      ...[comma, noJson, table].map((damage) => [...damage, true]),
      ['a checksum that is gone', (line) => line.replace(/,\d+\]$/, ']'), false],
      ['a line that is gone', () => '', false],
    ),
  ])('costs only the run that %s touched (%#)', async (_, damage, asRelease1) => {
    const folder = copyOf(whole, asRelease1);
    edit(folder, 'journal.jsonl', onLine(3, damage));
    const mended = await resume(folder);
    expect(read(mended, 'runs.csv')).toBe(read(whole, 'runs.csv'));
    expect(mended.warnings).toEqual([
      expect.stringMatching(/damaged at line [34]\. Only 1 run had to be done again/),
    ]);
    if (isRelease || !asRelease1) expect((await resume(folder)).warnings).toEqual([]);
  });

  it.each([
    ...releaseOnly(
      { vary: { bias: [0.2, 0.7] }, replicates: 300 },
      { vary: { bias: [0.2, 0.7] }, replicates: 300, shard: { index: 2, count: 3 } },
    ),
    { vary: { bias: [0.1, 0.3, 0.5] }, precision: { metric: 'heads', halfWidth: 0.07 } },
  ])(
    'gives the same bytes after any stretch is cut out, doubled or overwritten, for %j',
    async (settings) => {
      const whole = await sweep(settings);
      const place = fc.noBias(fc.nat(999));
      const property = fc.asyncProperty(
        place,
        fc.constantFrom(1, 5, 400),
        fc.nat(2),
        async (at, length, copies) => {
          const folder = copyOf(whole);
          edit(folder, 'journal.jsonl', (text) => {
            const start = Math.floor((at / 1000) * text.length);
            const part = text.slice(start, start + length);
            return (
              text.slice(0, start) +
              (copies === 1 ? '\0'.repeat(length) : part.repeat(copies)) +
              text.slice(start + length)
            );
          });
          expect(tables(await resume(folder))).toEqual(tables(whole));
        },
      );
      await fc.assert(property, { seed: 1, numRuns: isRelease ? 12 : 1, endOnFailure: true });
    },
  );

  it.each([
    [{ seed: '2' }, /No line of .* fits the plan/],
    ...releaseOnly(
      [{ maxSteps: 0 }, /No line of/],
      [{ metrics: ['prize', 'heads'] }, /No line of/],
      [{ policy: 'timid', policies: { timid: { name: 'timid', version: 1 } } }, /No line of/],
      [{ replicates: 2 }, /more replicates than sweep.json/],
    ),
  ])('is refused, and kept, after the plan is edited to %j', async (change, message) => {
    const folder = copyOf(await sweep({ ...plan, replicates: 9 }));
    const journal = read({ folder }, 'journal.jsonl');
    edit(folder, 'sweep.json', (text) => JSON.stringify({ ...JSON.parse(text), ...change }));
    await expect(resume(folder)).rejects.toThrow(message);
    expect(read({ folder }, 'journal.jsonl')).toBe(journal);
  });
});

describe('a model whose metrics have changed', () => {
  const plan = { replicates: 2000 };

  it('goes on with the columns that the sweep began with, or names the one that it lacks', async () => {
    const folder = await interrupted(plan, 5);
    await expect(resume(folder, 'narrower')).rejects.toThrow(/began with the metric "heads"/);
    expect(tables(await resume(folder, 'wider'))).toEqual(tables(await sweepHere(plan)));
  });

  it.runIf(isRelease)('is refused by a folder of release 1.0, which has no names to go by', async () => {
    const folder = copyOf({ folder: await interrupted(plan, 5) }, true);
    await expect(resume(folder, 'wider')).rejects.toThrow(/metrics have changed/);
  });
});

it.each(['lib/data.json', ...releaseOnly('lib/rule.mjs', 'lib/deep.cjs', 'late.mjs', 'own.cjs')])(
  'refuses a module once its %s has changed',
  async (name) => {
    const home = newPath();
    mkdirSync(join(home, 'lib'), { recursive: true });
    const files = {
      'model.mjs': `import x from './lib/rule.mjs'; export default async () => ({ x, y: (await import('./late.mjs')).default });`,
      'lib/rule.mjs': `import 'node:fs'; export { default } from './deep.cjs';`,
      'lib/deep.cjs': `module.exports = require('./data').x;`,
      'lib/data.json': '{ "x": 2 }',
      'late.mjs': `import { createRequire } from 'node:module'; const require = createRequire(import.meta.url); export default require('./own.cjs');`,
      'own.cjs': 'module.exports = 3;',
    };
    for (const [path, text] of Object.entries(files)) writeFileSync(join(home, path), text);
    const { folder } = await sweep({ model: join(home, 'model.mjs') });
    appendFileSync(join(home, name), '\n');
    await expect(resume(folder)).rejects.toThrow(
      new RegExp(`${name}, which .*model.mjs imports, has changed`),
    );
  },
);

it('is read without its model', async () => {
  const done = await sweep({ vary: { bias: [0.5, 0.9] }, replicates: 5 });
  const { points, runs, schema } = await readSweep(done.folder);
  expect([points, [...runs], schema]).toEqual([done.points, [...done.runs], done.schema]);
});

it('goes on giving a function of release 1.1 whole tables, and ignoring what it returns', async () => {
  const model = moduleOf(`function* ({ net }) { yield { x: net.width ?? 0 }; return { x: 99 }; }`);
  const { folder } = await sweep({ model, set: [{ net: { width: 9 } }, { net: { depth: 3 } }] });
  edit(folder, 'journal.jsonl', () => '');
  edit(folder, 'sweep.json', (text) =>
    JSON.stringify({ ...JSON.parse(text), formatVersion: 2, revision: 2 }),
  );
  expect((await resume(folder)).points[0].estimates.x.mean).toBe(0);
});

describe('a folder of release 1.0', () => {
  function retyped(folder, set) {
    edit(folder, 'sweep.json', (text) => JSON.stringify({ ...JSON.parse(text), set }));
    return folder;
  }

  it.runIf(isRelease)('keeps its reading of 2.000', async () => {
    const folder = retyped(copyOf(await sweep({ set: { n: 2 } }), true), [{ n: '2.000' }]);
    expect((await resume(folder)).points[0].params).toEqual({ n: 2 });
  });

  it.runIf(isRelease)(
    'keeps the flat names that its function was given, which an extension does not',
    async () => {
      const model = moduleOf(({ net }) => ({ depth: net?.depth ?? 0 }));
      const folder = copyOf(await sweep({ model, vary: { 'net.depth': [3] } }), true);
      edit(folder, 'journal.jsonl', () => '');
      const depthsOf = ({ runs }) => Array.from(runs, ({ values }) => values[0]);
      expect(depthsOf(await resume(folder))).toEqual([0]);
      expect(depthsOf(await extendSweep(folder, { replicates: 2 }, newPath(), { workers: 1 }))).toEqual([
        3, 3,
      ]);
    },
  );

  it.runIf(isRelease)('does not believe a first line that names another point', async () => {
    const whole = await sweep({ vary: { n: [10, 20, 30] } });
    const folder = copyOf(whole, true);
    edit(folder, 'journal.jsonl', (text) => text.replace('[0,', '[1,'));
    expect(tables(await resume(folder))).toEqual(tables(whole));
  });

  describe('whose points were stopped by another rule', () => {
    const vary = { bias: [0.4, 0.5] };
    /** Today's rule stops these points after 370 to 400 runs. */
    const precision = { metric: 'heads', halfWidth: 0.05 };
    const runsOf = ({ points }) => points.map(({ runs }) => runs);
    async function stoppedAt(replicates) {
      const folder = copyOf(await sweep({ vary, replicates }), true);
      edit(folder, 'sweep.json', (text) =>
        JSON.stringify({ ...JSON.parse(text), precision, replicates: 1e6 }),
      );
      return folder;
    }

    it.each([600, ...releaseOnly(60)])(
      'keeps %i runs a point if it was finished, and its last point goes on if not',
      async (runs) => {
        const folder = await stoppedAt(runs);
        expect(runsOf(await readSweep(folder, { catalog: coins('old') }))).toEqual([runs, runs]);

        rmSync(join(folder, 'runs.csv'));
        const [, today] = runsOf(await sweepHere({ vary, precision }));
        const resumed = await resume(folder);
        expect([runsOf(resumed), resumed.warnings]).toEqual([[runs, Math.max(runs, today)], []]);
        expect(runsOf(await readSweep(folder, { catalog: coins('old') }))).toEqual(runsOf(resumed));
      },
    );
  });

  it.runIf(isRelease)('merges with a later shard of the same parameters, and no others', async () => {
    const plan = { set: { n: 2, bias: 0.3 }, replicates: 6 };
    const [first, second] = await Promise.all(
      [1, 2].map((index) => sweep({ ...plan, shard: { index, count: 2 } })),
    );
    const merge = (n) =>
      mergeShards([retyped(copyOf(first, true), [{ n }, { bias: '.30' }]), second.folder], newPath(), {
        catalog: coins('old'),
      });
    expect(tables(await merge('2'))).toEqual(tables(await sweep(plan)));
    await expect(merge('3')).rejects.toThrow(/differ in set/);
  });
});

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { manifestOf } from '../../scripts/checkout.mjs';
import { releaseOnly } from '../../scripts/tier.mjs';
import { packages } from './packages';

/** What a page gets for these exports of a package. */
async function bundle(name, exported) {
  const { path } = packages.find((one) => one.name === `@sims/${name}`);
  const entry = join(path, 'page.js');
  const source = `export ${exported} from ${JSON.stringify(join(path, 'dist/index.js'))};`;
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    plugins: [
      {
        name: 'page',
        resolveId: (id) => (id === entry ? id : null),
        load: (id) => (id === entry ? source : null),
      },
    ],
    build: { write: false, lib: { entry, formats: ['iife'], name: 'page' } },
  });
  const [{ code, moduleIds }] = output;
  return {
    path,
    code,
    moduleIds,
    minified: Buffer.byteLength(code) / 1000,
    gzipped: gzipSync(code).length / 1000,
  };
}

it('bundles @sims/halloween from core alone, at the size that its README gives', async () => {
  const { path, moduleIds, minified, gzipped } = await bundle('halloween', '*');
  const sources = moduleIds.flatMap((id) => /.*(?:node_modules|packages)\/([^/]+)/.exec(id)?.[1] ?? []);
  expect(new Set(sources)).toEqual(
    new Set(['halloween', 'core', 'eventemitter3', 'fastest-levenshtein', 'pure-rand', 'valibot']),
  );
  expect(readFileSync(join(path, 'README.md'), 'utf8')).toContain(
    `${Math.round(minified)} kB minified, and ${Math.round(gzipped)} kB gzipped`,
  );
});

it.each([
  ['halloween', 'Zombie', 'gzipped', 5],
  ['halloween', 'Zombie', 'minified', 9],
  ...releaseOnly(
    ['halloween', 'NerdBombs', 'minified', 5],
    ['rpsls-maze', 'Physicist', 'minified', 5],
    ['rpg-party', 'Warrior', 'gzipped', 7],
    ['rpg-party', 'Warrior', 'minified', 18],
    ['zombie-sim', 'Human', 'gzipped', 4],
    ['zombie-sim', 'Human', 'minified', 9],
    ['rpsls-maze', 'maze', 'gzipped', 36],
    ['zombie-sim', 'zombie', 'gzipped', 44],
    ['rpg-party', 'rpg', 'gzipped', 47],
    ['rpg-party', 'quest', 'gzipped', 52],
  ),
  ['halloween', 'halloween', 'gzipped', 49.3],
])('shakes @sims/%s down to a working %s: %s, under %i kB', async (name, exported, measure, most) => {
  const { code, [measure]: size } = await bundle(name, `{ ${exported} }`);
  expect(size).toBeLessThan(most);
  const thing = new Function(`${code}; return page.${exported};`)();
  if (thing.rulesVersion) expect(thing.create({ seed: 1 }).play().metrics()).not.toEqual({});
  else expect(thing).toBeTypeOf('function');
});

it.for(packages.filter(({ main }) => main))('gives each class of $name its own name', async ({ path }) => {
  const required = createRequire(import.meta.url)(join(path, 'dist/index.cjs'));
  for (const built of [await import(join(path, 'dist/index.js')), required]) {
    const names = Object.keys(built).filter((name) => /^[A-Z][a-z]/.test(name));
    expect(names).not.toEqual([]);
    expect(names.map((name) => built[name].name)).toEqual(names);
  }
});

it.each([
  ['plot', /@observablehq\/plot[^]*dejavu-fonts-ttf|dejavu-fonts-ttf[^]*@observablehq\/plot/],
  ['experiment', /stats-base-dists-t-quantile[^]*Apache License/],
])('ships the licences of what @sims/%s has bundled', (name, notice) => {
  const { path } = packages.find((one) => one.name === `@sims/${name}`);
  expect(readFileSync(join(path, 'dist/LICENSES.txt'), 'utf8')).toMatch(notice);
});

it('repeats in the root package all that the others need, for an install from git', () => {
  const needed = packages
    .flatMap(({ dependencies }) => Object.entries(dependencies))
    .filter(([name]) => !name.startsWith('@sims/'));
  const asText = (pairs) => new Set(pairs.map((pair) => pair.join('@')));
  expect(asText(Object.entries(manifestOf('.').dependencies))).toEqual(asText(needed));
});

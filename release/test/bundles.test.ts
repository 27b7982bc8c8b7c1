import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, it } from 'vitest';
import { manifestOf } from '../../scripts/checkout.mjs';
import { packages } from './packages';

it('bundles @sims/halloween from core alone, at the size that its README gives', async () => {
  const { path } = packages.find(({ name }) => name === '@sims/halloween');
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      lib: { entry: join(path, 'dist/index.js'), formats: ['iife'], name: 'halloween' },
    },
  });
  const [{ code, moduleIds }] = output;
  const sources = moduleIds.flatMap((id) => /.*(?:node_modules|packages)\/([^/]+)/.exec(id)?.[1] ?? []);
  expect(new Set(sources)).toEqual(
    new Set(['halloween', 'core', 'eventemitter3', 'fastest-levenshtein', 'pure-rand', 'valibot']),
  );
  const kilobytes = (bytes) => Math.round(bytes.length / 1000);
  expect(readFileSync(join(path, 'README.md'), 'utf8')).toContain(
    `${kilobytes(Buffer.from(code))} kB minified, and ${kilobytes(gzipSync(code))} kB gzipped`,
  );
});

it('repeats in the root package all that the others need, for an install from git', () => {
  const needed = packages
    .flatMap(({ dependencies }) => Object.entries(dependencies))
    .filter(([name]) => !name.startsWith('@sims/'));
  const asText = (pairs) => new Set(pairs.map((pair) => pair.join('@')));
  expect(asText(Object.entries(manifestOf('.').dependencies))).toEqual(asText(needed));
});

// What architecture.md says of the imports inside a package.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { root } from './pages';

/** Ideas that name each other, by their types. */
const MUTUAL = /\/entities\/|core\/src\/(contract|show|dialogue)\.ts/;

const files = ['packages', 'apps']
  .flatMap((group) => readdirSync(join(root, group)).map((name) => join(group, name, 'src')))
  .flatMap((src) => readdirSync(join(root, src), { recursive: true }).map((name) => join(src, name)))
  .filter((name) => /\.tsx?$/.test(name));

/** The files that lead back to themselves, by the statements that `pattern` finds. */
function inCircles(pattern) {
  const imports = new Map(
    files.map((file) => [
      file,
      [...readFileSync(join(root, file), 'utf8').matchAll(pattern)].flatMap(([, path]) =>
        ['.ts', '.tsx', '/index.ts'].map((end) => join(dirname(file), path) + end),
      ),
    ]),
  );
  return files.filter((file) => {
    const reached = new Set(imports.get(file));
    for (const one of reached) for (const next of imports.get(one) ?? []) reached.add(next);
    return reached.has(file);
  });
}

it('has no circle of imports as it runs', () => {
  expect(inCircles(/^(?:import|export) (?!type )[^;]* from '(\.[^']*)'/gm)).toEqual([]);
});

it('has circles of types only among ideas that name each other', () => {
  const circling = inCircles(/ from '(\.[^']*)'/g);
  expect(circling).toContain('packages/zombie-sim/src/entities/human.ts');
  expect(circling.filter((file) => !MUTUAL.test(file))).toEqual([]);
});

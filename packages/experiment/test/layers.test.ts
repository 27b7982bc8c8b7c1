// The folders of src, each of which imports only those before it.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, it } from 'vitest';

const PORTABLE = ['plan', 'expression', 'run', 'statistics', 'prepare', 'schedule'];
const ORDER = [
  ...PORTABLE,
  'folder',
  'worker',
  'pool',
  'queue',
  'plan-file',
  'sweep',
  'study',
  'sensitivity',
  'tune',
  'fit',
  '.',
];

const src = fileURLToPath(new URL('../src', import.meta.url));
const files = readdirSync(src, { recursive: true }).filter((name) => name.endsWith('.ts'));
/** Types and `import()` too. */
const imports = files.flatMap((file) =>
  Array.from(readFileSync(join(src, file), 'utf8').matchAll(/(?:from |import\()'([^']+)'/g), ([, path]) => ({
    file,
    path,
  })),
);

it('has a place in the order for every folder', () => {
  expect(new Set(files.map((file) => dirname(file)))).toEqual(new Set(ORDER));
});

it('has no folder import a later one', () => {
  const own = imports.filter(({ path }) => path.startsWith('.') && !path.endsWith('.json'));
  const rankOf = (file) => ORDER.indexOf(dirname(file));
  expect(own.length).toBeGreaterThan(files.length);
  expect(own.filter(({ file, path }) => rankOf(join(dirname(file), path)) > rankOf(file))).toEqual([]);
});

it('keeps Node and files out of the first folders', () => {
  const portable = imports.filter(({ file }) => PORTABLE.includes(dirname(file)));
  expect(portable.filter(({ path }) => /^(node:|@sims\/files(?!\/csv$))/.test(path))).toEqual([]);
});

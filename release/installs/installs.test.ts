// The three ways to install, each outside the checkout. They download the packages' dependencies.
import { zombie } from '@sims/zombie-sim';
import {
  copyFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { manifestOf, root } from '../../scripts/checkout.mjs';
import { frozen, packages } from '../test/packages';
import { isRelease } from '../../scripts/tier.mjs';
import { run } from './shell';
import { startVerdaccio } from './verdaccio';

const scratch = mkdtempSync(join(tmpdir(), 'sims installs '));
afterAll(() => rmSync(scratch, { recursive: true }));

const tarballOf = ({ name, version }) =>
  join(scratch, `tarballs/${name.slice(1).replace('/', '-')}-${version}.tgz`);
beforeAll(() => run(root, 'npm', ['run', 'pack', '--', join(scratch, 'tarballs')]));

async function projectWith(name, wanted) {
  const project = join(scratch, name);
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await run(project, 'npm', ['install', '--no-audit', '--no-fund', ...wanted]);
  return project;
}

async function expectCommandsToWork(project) {
  const command = (name, args) => run(project, join(project, 'node_modules/.bin', name), args);
  const read = (name, encoding = 'utf8') => readFileSync(join(project, name), encoding);
  await command('sims', ['zombie', '--seed', '7', '--plot', 'plot.png']);
  expect(read('plot.png', 'latin1').slice(1, 4)).toBe('PNG');

  copyFileSync(join(root, 'examples/src/halloween/crypt.ts'), join(project, 'crypt.ts'));
  expect(await command('sims', ['play', 'crypt.ts', '--seed', '7', '--policy', 'best'])).toContain('Mummy');
  copyFileSync(join(root, 'examples/src/wolf-sheep.ts'), join(project, 'wolf-sheep.ts'));
  expect(await command('sims', ['play', 'wolf-sheep.ts', '--preset', 'small'])).toMatch(/wolves +\d/);
  await command('sims-sweep', 'run wolf-sheep.ts --preset small --replicates 3 --out sheep'.split(' '));
  expect(read('sheep/runs.csv').trim().split('\n')).toHaveLength(4);
  await command('sims', ['web', 'crypt.ts', 'wolf-sheep.ts', '--build', 'site']);
  expect(read('site/index.html')).toContain('sims-scripts/page-');
  const scripts = readdirSync(join(project, 'site/sims-scripts'));
  expect(scripts.map((name) => read(`site/sims-scripts/${name}`)).join()).toContain('Mummy');
  await command('sims-sweep', 'run crypt.ts --set policy=random --replicates 3 --out crypt'.split(' '));
  expect(read('crypt/runs.csv').trim().split('\n')).toHaveLength(4);

  await command('sims-sweep', ['run', frozen('1.0/plan.yaml'), '--workers', '2', '--out', 'plan']);
  expect(read('plan/runs.csv')).toBe(readFileSync(frozen('1.0/expected/plan.csv'), 'utf8'));
  expect(read('plan/report.html')).toContain('<svg');
  await command('sims-sweep', 'run zombie --replicates 3 --plots --workers 2 --out drawn'.split(' '));
  expect(readdirSync(join(project, 'drawn/plots'))).toHaveLength(3);
}

/** One with CommonJS, and one without. */
const SAMPLE = ['@sims/halloween', '@sims/experiment'];

it.for(packages.filter(({ name }) => isRelease || SAMPLE.includes(name)))(
  'packs $name whole, and clean for publint and are-the-types-wrong',
  async (one) => {
    const check = (name, args) =>
      run(scratch, join(root, 'release/node_modules/.bin', name), [tarballOf(one), ...args]);
    expect(await check('publint', ['--strict'])).toContain('All good!');
    if (!one.bin) await check('attw', one.main ? [] : ['--profile', 'esm-only']);
    expect(await run(scratch, 'tar', ['-tf', tarballOf(one)])).toMatch(/(?=[^]*LICENSE)(?=[^]*README\.md)/);
  },
);

it('installs from the tarballs, for the terminal, strict TypeScript and CommonJS', async () => {
  const tools = ['typescript', '@types/node'].map(
    (name) => `${name}@${manifestOf('.').devDependencies[name]}`,
  );
  const project = await projectWith('from tarballs', [...packages.map(tarballOf), ...tools]);
  const node = (...args) => run(project, process.execPath, args);
  await expectCommandsToWork(project);

  const [, example] = /^```ts\n([^]*?)^```/m.exec(readFileSync(join(root, 'README.md'), 'utf8'));
  const everyEntry = packages
    .flatMap(({ name, exports }) => Object.keys(exports).map((subpath) => name + subpath.slice(1)))
    .filter((entry) => !entry.endsWith('.json'));
  writeFileSync(join(project, 'example.ts'), example);
  writeFileSync(join(project, 'required.cts'), example);
  writeFileSync(join(project, 'all.ts'), everyEntry.map((entry) => `import '${entry}';`).join('\n'));
  const strict = '--strict --module nodenext --target es2023 --lib es2023'.split(' ');
  await node('node_modules/typescript/bin/tsc', ...strict, 'example.ts', 'required.cts', 'all.ts');
  await node('all.js');
  // A library of mods must be able to declare what it exports.
  cpSync(join(root, 'examples/src'), join(project, 'mods/src'), { recursive: true });
  copyFileSync(join(root, 'examples/tsconfig.json'), join(project, 'mods/tsconfig.json'));
  await node('node_modules/typescript/bin/tsc', '--project', 'mods');
  const printed = await node('example.js');
  expect(printed).toMatch(/true\n$/);
  expect(await node('required.cjs')).toBe(printed);

  // Node would load the ES modules even for `require`. Jest and older bundlers get the CommonJS files.
  const asCommonJs = (...args) => node('--no-experimental-require-module', ...args);
  expect(await asCommonJs('required.cjs')).toBe(printed);
  writeFileSync(
    join(project, 'checked.cjs'),
    `const { checkModel } = require('@sims/core/testing');
    const { zombie } = require('@sims/zombie-sim');
    checkModel(require('@sims/rpsls-maze').maze);
    require('@sims/rpg-party').rpg.create({ seed: 1 }).play();
    console.log(JSON.stringify([require.resolve('@sims/core'), zombie.create({ seed: 1 }).play().metrics()]));`,
  );
  expect(JSON.parse(await asCommonJs('checked.cjs'))).toEqual([
    expect.stringMatching(/index\.cjs$/),
    zombie.create({ seed: 1 }).play().metrics(),
  ]);
});

it.runIf(isRelease)('installs everything in 140 packages and 85 MB at most', async () => {
  const project = await projectWith('weighed', packages.map(tarballOf));
  const count = (await run(project, 'npm', ['ls', '--all', '--parseable'])).trim().split('\n').length - 1;
  const files = readdirSync(join(project, 'node_modules'), { recursive: true, withFileTypes: true });
  const stats = files
    .filter((file) => file.isFile())
    .map((file) => statSync(join(file.parentPath, file.name)));
  // esbuild links its program under a second name, which takes no room.
  const bytes = [...new Map(stats.map(({ ino, size }) => [ino, size])).values()];
  expect(count).toSatisfy((installed) => installed > packages.length && installed <= 140);
  expect(bytes.reduce((sum, size) => sum + size) / 1e6).toBeLessThanOrEqual(85);
});

it.runIf(isRelease)('installs from a registry, after pnpm publish', async () => {
  const registry = await startVerdaccio(scratch);
  const npmrc = join(scratch, 'publisher.npmrc');
  writeFileSync(npmrc, `@sims:registry=${registry}\n${registry.replace('http:', '')}:_authToken=dummy\n`);
  const publish = ['run', 'pnpm', '--', 'publish', '-r', '--no-git-checks', '--registry', registry];
  await run(root, 'npm', publish, { npm_config_userconfig: npmrc, NPM_CONFIG_USERCONFIG: npmrc });
  await expectCommandsToWork(
    await projectWith('from a registry', [`--@sims:registry=${registry}`, '@sims/cli', '@sims/sweep']),
  );
});

it.runIf(isRelease)('installs the last commit from a git URL', async () => {
  await expectCommandsToWork(await projectWith('from git', [`git+${pathToFileURL(root)}`]));
});

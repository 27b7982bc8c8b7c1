// A TypeScript module behaves as its JavaScript twin does under Node, in each program that loads one.
import { spawnSync } from 'node:child_process';
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { root } from '../../scripts/checkout.mjs';
import { isRelease, NODES } from '../../scripts/tier.mjs';

// In these files `.xs` is `.mjs` or `.ts`, and `.cxs` is `.cjs` or `.cts`. «This» is TypeScript's alone, and ‹this› JavaScript's.
// Each case has a folder, whose `index` exports its answer.
const CASES = {
  oneClass: {
    answer: 1,
    'index.xs': `import { coin } from './a.xs'; import { Coin } from './things.xs'; export default Number(coin instanceof Coin);`,
    'a.xs': `import { Coin } from './things.xs'; export const coin«: Coin» = new Coin();`,
    'things.xs': 'export class Coin {}',
  },
  className: {
    answer: 4,
    'index.xs':
      'class Coin { static mint = () => new Coin(); } export default Coin.mint().constructor.name.length;',
  },
  classField: {
    answer: 1,
    'index.xs': `class Purse { coins«?: number»; } export default Number('coins' in new Purse());`,
  },
  topLevelAwait: { answer: 3, 'index.xs': 'export default await Promise.resolve«<number>»(3);' },
  circle: {
    answer: 5,
    'index.xs': `import { other } from './b.xs'; export function five() { return 5; } export default other();`,
    'b.xs': `import { five } from './index.xs'; export const other = () => five();`,
  },
  query: {
    answer: 2,
    'index.xs': `import a from './count.xs?v=1'; import b from './count.xs?v=2'; export default new Set([a, b]).size;`,
    'count.xs': 'export default {};',
  },
  json: {
    answer: 14,
    'index.xs': `import a from './n.json' with { type: 'json' }; import b from './b.xs'; export default a.n + b;`,
    'b.xs': `import data from './n.json'‹ with { type: 'json' }›; export default data.n;`,
    'n.json': '{ "n": 7 }',
  },
  ownPackage: {
    answer: 8,
    'index.xs': `export { default } from './lib/helper.xs';`,
    'lib/helper.xs': `export { default } from 'eight';`,
    'lib/node_modules/eight/index.js': 'module.exports = 8;',
  },
  linkedPackage: {
    answer: 9,
    'index.xs': `export { default } from 'nine';`,
    'workspace/package.json': '{ "name": "nine", "exports": "./index.xs" }',
    'workspace/index.xs': 'export default 9« as number»;',
    'node_modules/nine': { linkTo: '../workspace' },
  },
  fileBeside: {
    answer: 100,
    needsNode: true,
    'index.xs': `export { default } from './lib/rates.xs';`,
    'rate.txt': '1',
    'lib/rate.txt': '100',
    'lib/rates.xs': `import { readFileSync } from 'node:fs';
      export default Number(readFileSync(new URL('./rate.txt', import.meta.url), 'utf8'));`,
  },
  commonJs: {
    answer: 6,
    needsNode: true,
    'index.xs': `import { six } from './a.cxs'; import old from './old.cjs'; export default Math.min(six, old);`,
    'a.cxs': `const { basename } = require('node:path'); exports.six = Number(basename(require('./b.cxs')« as string»));`,
    'b.cxs': `«export = »‹module.exports = ›'a/6';`,
    'old.cjs': `let protected = require('node:path').basename('a/6'); module.exports = Number(protected);`,
  },
  compiledCommonJs: {
    answer: 1234,
    'index.xs': `import flagged, { two } from './a.cxs'; import passed from 'passed'; import four from './detected.js';
      const late = await import('./a.cxs');
      export default Number([flagged.default, two, passed.default, four].join('')) * late.default.default;`,
    'a.cxs': `exports.__esModule = true; exports.default = 1; exports.two = 2;`,
    'detected.js': `import flagged from './b.cjs'; export default flagged.default;`,
    'b.cjs': `exports.__esModule = true; exports.default = 4;`,
    'node_modules/passed/index.js': `module.exports = require('./flagged.js');`,
    'node_modules/passed/flagged.js': `exports.__esModule = true; exports.default = 3;`,
  },
  lentToCommonJs: {
    answer: 1,
    'index.xs': `import { Rng } from '@sims/core'; import core from './a.cxs'; export default Number(core.Rng === Rng);`,
    'a.cxs': `exports.Rng = require('@sims/core').Rng;`,
  },
};

const modelOf = (names) => ({
  'model.xs': `export { default } from './inner.xs';`,
  'inner.xs': `import { defineModel, param } from '@sims/core';
    import { Coin } from './oneClass/things.xs';
    ${names.map((name) => `import ${name} from './${name}/index.xs';`).join('\n')}
    const answers = { ${names.join()}, taken: 0 };
    export default defineModel({
      id: 'twin', rulesVersion: 1, params: param.group('', {}), describe: () => '',
      metrics: Object.fromEntries(Object.keys(answers).map((name) => [name, { kind: 'number', meaning: '' }])),
      start() {
        let last;
        return {
          get done() { return last !== undefined; },
          view: () => ({ item: new Coin() }),
          actions: () => ['take', 'leave'],
          apply(action) { last = action; },
          metrics: () => ({ ${names.join()}, taken: Number(last === 'take') }),
        };
      },
    });`,
  'policy.xs': `import { Coin } from './oneClass/things.xs';
    export default (game) => [game.view().item instanceof Coin ? 'take' : 'leave'];`,
});

const TWINS = {
  JavaScript: (text) =>
    text
      .replace(/«.*?»|[‹›]/g, '')
      .replaceAll('.xs', '.mjs')
      .replaceAll('.cxs', '.cjs'),
  TypeScript: (text) =>
    text
      .replace(/‹.*?›|[«»]/g, '')
      .replaceAll('.xs', '.ts')
      .replaceAll('.cxs', '.cts'),
};

const MINUTE = 60_000;

const scratch = mkdtempSync(join(tmpdir(), 'sims twins '));
afterAll(() => rmSync(scratch, { recursive: true }));

/** Writes the cases and a model whose metrics are their answers. Gives the folder, which has a `*` in its name. */
function write(twin, names) {
  const folder = mkdtempSync(join(scratch, 'a*b '));
  const files = names.flatMap((name) =>
    Object.entries(CASES[name])
      .filter(([key]) => /[./]/.test(key))
      .map(([file, content]) => [join(name, file), content]),
  );
  for (const [file, content] of [...files, ...Object.entries(modelOf(names))]) {
    const path = join(folder, twin(file));
    mkdirSync(dirname(path), { recursive: true });
    if (content.linkTo) symlinkSync(content.linkTo, path);
    else writeFileSync(path, twin(content));
  }
  return folder;
}

function run(node, folder, args) {
  const { status, stdout, stderr } = spawnSync(node, args, {
    cwd: folder,
    encoding: 'utf8',
    timeout: MINUTE,
  });
  expect(status, stderr.slice(-1000)).toBe(0);
  expect(stderr).not.toMatch(/warning/i);
  return stdout;
}

const program = (name) => join(root, 'apps', name, 'dist/main.js');
const answersOf = (names) => Object.fromEntries(names.map((name) => [name, CASES[name].answer]));
const ALL = Object.keys(CASES);
const PRINT_METRICS = 'console.log(JSON.stringify(model.create({ seed: 1 }).metrics()))';

/** The metrics of the model as `sims web` bundles it. */
function metricsInPage(node, folder, model) {
  run(node, folder, [program('cli'), 'web', model, '--build', 'site']);
  const scripts = join(folder, 'site/sims-scripts');
  const script = readdirSync(scripts).find((name) =>
    readFileSync(join(scripts, name), 'utf8').includes('"twin"'),
  );
  writeFileSync(join(scripts, 'package.json'), '{ "type": "module" }');
  const source = `import model from './${script}'; ${PRINT_METRICS}`;
  return JSON.parse(run(node, scripts, ['--input-type=module', '-e', source]));
}

it('has the answers that Node itself gives', () => {
  const folder = write(TWINS.JavaScript, ALL);
  symlinkSync(join(root, 'release/node_modules'), join(folder, 'node_modules'));
  const script = `import model from './model.mjs'; ${PRINT_METRICS}`;
  const printed = run(process.execPath, folder, ['--no-warnings', '--input-type=module', '-e', script]);
  expect(JSON.parse(printed)).toMatchObject(answersOf(ALL));
});

describe.for(NODES.flatMap((node) => Object.keys(TWINS).map((language) => [language, node])))(
  '%s on %s',
  ([language, node]) => {
    const twin = TWINS[language];
    const [model, policy] = ['model.xs', 'policy.xs'].map(twin);

    it('gives them in sims', () => {
      const args = [program('cli'), 'play', model, '--policy', policy, '--json'];
      expect(JSON.parse(run(node, write(twin, ALL), args)).metrics).toEqual({ ...answersOf(ALL), taken: 1 });
    });

    it.runIf(isRelease || language === 'TypeScript')('gives them in sims-sweep', () => {
      const args = [program('sweep'), 'run', model, '--set', `policy=${policy}`, '--workers', '1', '--json'];
      const [{ estimates }] = JSON.parse(run(node, write(twin, ALL), args)).points;
      const means = Object.entries(estimates).map(([name, { mean }]) => [name, mean]);
      expect(Object.fromEntries(means)).toEqual({ ...answersOf(ALL), taken: 1 });
    });

    it.runIf(isRelease || language === 'TypeScript')('gives them in the scripts of sims web', () => {
      const names = ALL.filter((name) => !CASES[name].needsNode);
      expect(metricsInPage(node, write(twin, names), model)).toMatchObject(answersOf(names));
    });
  },
);

it('finds a TypeScript file as the compiler would, and sets fields as its tsconfig says', () => {
  const folder = write(TWINS.TypeScript, ['oneClass', 'classField']);
  const compilerOptions = { useDefineForClassFields: false, paths: { '~/*': ['./oneClass/*'] } };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  writeFileSync(
    join(folder, 'oneClass/index.ts'),
    `import { Coin } from './things.js'; import { Coin as Bare } from './things'; import { Coin as Aliased } from '~/things';
    export default new Set([Coin, Bare, Aliased]).size;`,
  );
  // The file that is named reaches the bundler by another road than those that it imports.
  const inner = readFileSync(join(folder, 'inner.ts'), 'utf8');
  const ownField = `class Bag { coins?: number; } const classField = imported + Number('coins' in new Bag());`;
  writeFileSync(
    join(folder, 'model.ts'),
    inner.replace('import classField', 'import imported').replace('const answers', `${ownField} $&`),
  );
  const printed = run(process.execPath, folder, [
    program('cli'),
    'play',
    'model.ts',
    '--policy',
    'policy.ts',
    '--json',
  ]);
  expect(JSON.parse(printed).metrics).toEqual({ oneClass: 1, classField: 0, taken: 1 });
  expect(metricsInPage(process.execPath, folder, 'model.ts')).toMatchObject({ oneClass: 1, classField: 0 });
});

it('takes the source of a TypeScript file, and not the JavaScript that a compiler has left beside it', () => {
  const folder = write(TWINS.TypeScript, ['oneClass', 'circle']);
  const files = {
    'index.ts': `import one, { two } from './both.js'; import { three } from './named.js'; import four from './a.cjs';
      export default Number([one, two, three, four].join(''));`,
    'both.ts': 'export default 1; export const two = 2;',
    'both.js': 'export default 9; export const two = 9;',
    'named.ts': 'export const three = 3;',
    'named.js': 'export const three = 9;',
    'a.cts': `module.exports = require('./b.cjs');`,
    'a.cjs': 'module.exports = 9;',
    'b.cts': 'export = 4;',
    'b.cjs': 'module.exports = 9;',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, 'circle', name), text);
  const args = [program('cli'), 'play', 'model.ts', '--policy', 'policy.ts', '--json'];
  for (const node of NODES) expect(JSON.parse(run(node, folder, args)).metrics.circle).toBe(1234);
  expect(metricsInPage(process.execPath, folder, 'model.ts').circle).toBe(1234);
});

it.runIf(isRelease)('loads TypeScript in a program that has loaded esbuild itself', () => {
  const esbuild = join(root, 'apps/cli/node_modules/esbuild');
  const args = ['--require', esbuild, program('cli'), 'play', 'model.ts', '--policy', 'policy.ts', '--json'];
  const printed = run(process.execPath, write(TWINS.TypeScript, ['oneClass', 'commonJs']), args);
  expect(JSON.parse(printed).metrics).toMatchObject(answersOf(['commonJs']));
});

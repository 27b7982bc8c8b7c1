// Runs the code blocks of each page in order, in a folder of its own:
//   ts, tsx       compiled under `strict`, then run. One marked `in-page` is run by the tests of apps/web
//   sh            run, if it calls sims or sims-sweep. A server is visited, and then stopped
//   sh begun      for minutes of work: each command is interrupted once it is under way
//   slow          left to the release tier, with its output and its page's pictures. So is `begun`
//   title=FILE    written to that file, for later blocks
//   text output   lines that the block before it must have printed
// A picture `images/NAME.svg` is the `figures/NAME.svg` that the page's commands write. `-u` renews it.
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import typescript from 'typescript';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { hasRedis, startRedis } from '../../apps/sweep/test/redis';
import { freePort } from '../../scripts/free-port.mjs';
import { isRelease } from '../../scripts/tier.mjs';
import { pages, root } from './pages';

// Below docs, so that examples import the packages as a user's project would.
const scratch = join(root, 'docs/out/examples');
const PATH = `${join(root, 'docs/test/bin')}:${process.env.PATH}`;
const REDIS = 'redis://HOST:6379';
/** Every page's programs run in `npm test`, but only these pages' commands. The release tier runs all. */
const QUICK_PAGES = ['README.md', 'docs/commands.md', 'docs/sweep-models.md', 'docs/zombie.md'];
/** Pages may use these without showing them. */
const AT_HAND = ['halloween/crypt.ts', 'schelling.ts'];

const examples = pages.map(({ name, text }) => {
  const folder = join(scratch, name.replace(/\W/g, '-'));
  const blocks = [...text.matchAll(/^```(\w+)(.*)\n([^]*?)^```$/gm)].map(
    ([, language, marks, code], index) => {
      const title = /title=(\S+)/.exec(marks)?.[1];
      const isProgram = /^tsx?$/.test(language);
      const isCommand = language === 'sh' && /(^|\| |xargs .*)sims|^npm (start|run sweep)/m.test(code);
      const file = (title || isProgram) && join(folder, title ?? `block-${index}.${language}`);
      return { code, file, isProgram, isCommand, marks };
    },
  );
  return { name, folder, blocks, images: text.match(/(?<=\(images\/)[\w-]+\.svg/g) ?? [] };
});

let faults;
beforeAll(() => {
  rmSync(scratch, { recursive: true, force: true });
  for (const { folder, blocks } of examples) {
    mkdirSync(folder, { recursive: true });
    symlinkSync(join(root, 'examples'), join(folder, 'examples'));
    for (const file of AT_HAND) copyFileSync(join(root, 'examples/src', file), join(folder, basename(file)));
    for (const { file, code } of blocks) if (file) writeFileSync(file, code);
  }
  const sources = examples.flatMap(({ blocks }) =>
    blocks.filter(({ isProgram }) => isProgram).map(({ file }) => file),
  );
  // Declarations are slow to build, so they are what is checked only before a release.
  const resolution = isRelease
    ? { module: 'nodenext' }
    : { module: 'esnext', moduleResolution: 'bundler', customConditions: ['@sims/source'] };
  const settings = {
    ...resolution,
    strict: true,
    target: 'es2023',
    jsx: 'react-jsx',
    skipLibCheck: true,
    types: ['node'],
  };
  const program = typescript.createProgram(
    sources,
    typescript.convertCompilerOptionsFromJson(settings, root).options,
  );
  const files = program.getSourceFiles().filter(({ fileName }) => fileName.startsWith(scratch));
  for (const file of files) program.emit(file);
  faults = files
    .flatMap((file) => typescript.getPreEmitDiagnostics(program, file))
    .map(
      ({ file, messageText }) =>
        `${file?.fileName}: ${typescript.flattenDiagnosticMessageText(messageText, '\n')}`,
    );
}, 120_000);
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

async function withRedis(code) {
  if (!code.includes(REDIS)) return code;
  const port = await freePort();
  onTestFinished((await startRedis(port, '')).kill);
  return code.replaceAll(REDIS, `redis://127.0.0.1:${port}`);
}

it('compiles every example under strict', () => {
  expect(faults).toEqual([]);
});

it.for(examples.filter(({ blocks }) => blocks.some(({ isProgram, isCommand }) => isProgram || isCommand)))(
  'runs the examples of $name',
  async ({ name, folder, blocks, images }) => {
    const run = (program, args, env) => {
      const { error, status, signal, stdout, stderr } = spawnSync(program, args, {
        cwd: folder,
        env: { ...process.env, ROOT: root, PATH, ...env },
        encoding: 'utf8',
      });
      expect({ error, status, signal }, `${args.at(-1)}\n${stderr}`).toEqual({ status: 0, signal: null });
      return stdout;
    };
    let printed = '';
    let isWhole = true;
    for (const { code, file, isProgram, isCommand, marks } of blocks) {
      if (code.includes(REDIS) && !hasRedis) continue;
      if (!isRelease && (/slow|begun/.test(marks) || (isCommand && !QUICK_PAGES.includes(name)))) {
        printed = undefined;
        isWhole = false;
        continue;
      }
      if (isProgram && !marks.includes('in-page'))
        printed = run(process.execPath, [file.replace(/tsx?$/, 'js')]);
      if (isCommand)
        printed = run('bash', ['-euo', 'pipefail', '-c', await withRedis(code)], {
          BEGUN: marks.includes('begun') ? '1' : '',
        });
      if (marks.includes('output') && printed !== undefined)
        for (const part of code.split(/^…\n/m)) expect(printed).toContain(part.trimEnd());
    }
    for (const image of isWhole ? images : [])
      await expect(readFileSync(join(folder, 'figures', image), 'utf8')).toMatchFileSnapshot(
        join(root, 'docs/images', image),
      );
  },
);

// Runs the code blocks of each page in order, in a folder of its own:
//   ts, tsx       compiled under `strict`, then run unless marked `not-run`
//   sh            run, if it calls sims or sims-sweep and is not marked `not-run`
//   title=FILE    written to that file, for later blocks
//   text output   lines that the block before it must have printed
// A picture `images/NAME.svg` is the `figures/NAME.svg` that the page's commands write. `-u` renews it.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import typescript from 'typescript';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { pages, root } from './pages';

// Below docs, so that examples import the packages as a user's project would.
const scratch = join(root, 'docs/out/examples');
const PRELUDE = `set -euo pipefail
sims() { node "$ROOT/apps/cli/dist/main.js" "$@"; }
sims-sweep() { node "$ROOT/apps/sweep/dist/main.js" "$@"; }
`;

const examples = pages.map(({ name, text }) => {
  const folder = join(scratch, name.replace(/\W/g, '-'));
  const blocks = [...text.matchAll(/^```(\w+)(.*)\n([^]*?)^```$/gm)].map(
    ([, language, marks, code], index) => {
      const title = /title=(\S+)/.exec(marks)?.[1];
      const isProgram = /^tsx?$/.test(language);
      const isRun = !marks.includes('not-run');
      const isCommand = isRun && language === 'sh' && /(^|\| )sims/m.test(code);
      const file = (title || isProgram) && join(folder, title ?? `block-${index}.${language}`);
      return { code, file, isProgram, isRun, isCommand, isOutput: marks.includes('output') };
    },
  );
  return { name, folder, blocks, images: text.match(/(?<=\(images\/)[\w-]+\.svg/g) ?? [] };
});

let faults;
beforeAll(() => {
  rmSync(scratch, { recursive: true, force: true });
  for (const { folder, blocks } of examples) {
    mkdirSync(folder, { recursive: true });
    for (const { file, code } of blocks) if (file) writeFileSync(file, code);
  }
  const sources = examples.flatMap(({ blocks }) =>
    blocks.filter(({ isProgram }) => isProgram).map(({ file }) => file),
  );
  const settings = {
    strict: true,
    module: 'nodenext',
    target: 'es2023',
    jsx: 'react-jsx',
    skipLibCheck: true,
    types: ['node'],
  };
  const program = typescript.createProgram(
    sources,
    typescript.convertCompilerOptionsFromJson(settings, root).options,
  );
  program.emit();
  faults = typescript
    .getPreEmitDiagnostics(program)
    .map(
      ({ file, messageText }) =>
        `${file?.fileName}: ${typescript.flattenDiagnosticMessageText(messageText, '\n')}`,
    );
}, 120_000);
afterAll(() => rmSync(scratch, { recursive: true, force: true }));

it('compiles every example under strict', () => {
  expect(faults).toEqual([]);
});

it.for(examples.filter(({ blocks }) => blocks.some(({ isProgram, isCommand }) => isProgram || isCommand)))(
  'runs the examples of $name',
  async ({ folder, blocks, images }) => {
    const run = (program, args) =>
      execFileSync(program, args, {
        cwd: folder,
        env: { ...process.env, ROOT: root },
        encoding: 'utf8',
        stdio: 'pipe',
      });
    let printed = '';
    for (const { code, file, isProgram, isRun, isCommand, isOutput } of blocks) {
      if (isProgram && isRun) printed = run(process.execPath, [file.replace(/tsx?$/, 'js')]);
      if (isCommand) printed = run('bash', ['-c', PRELUDE + code]);
      if (isOutput) for (const part of code.split(/^…\n/m)) expect(printed).toContain(part.trimEnd());
    }
    for (const image of images)
      await expect(readFileSync(join(folder, 'figures', image), 'utf8')).toMatchFileSnapshot(
        join(root, 'docs/images', image),
      );
  },
);

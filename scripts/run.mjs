// Behind every npm script: prepares the checkout if it has changed, then runs one program.
// It has no dependencies, because it is what installs them.
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, buildWithDeclarations, install, pnpmCommand, root } from './checkout.mjs';

const PROGRAMS = {
  sims: { name: '@sims/cli', file: 'apps/cli/dist/main.js' },
  'sims-sweep': { name: '@sims/sweep', file: 'apps/sweep/dist/main.js' },
  web: { name: '@sims/web', file: 'apps/web/serve.mjs' },
  bench: { name: '@sims/bench', file: 'bench/main.mjs' },
};

const INSTALLS = ['--config', 'release/installs/vitest.config.mjs'];

/** A failure ends this script too. */
function pnpm(...args) {
  const { status } = spawnSync(...pnpmCommand(args, 'inherit'));
  if (status !== 0) process.exit(status ?? 1);
}

const [program, ...args] = process.argv.slice(2);
install();

if (program === 'pnpm') {
  if (['typedoc', 'publish'].includes(args[0])) buildWithDeclarations();
  pnpm(...args);
} else if (program === 'test') {
  build('@sims/*');
  pnpm('vitest', 'run', ...args);
} else if (program === 'test:installs') {
  pnpm('vitest', 'run', ...INSTALLS, ...args);
} else if (program === 'test:release') {
  Object.assign(process.env, { SIMS_RELEASE: '1', SIMS_ALL_TESTS: '1' });
  buildWithDeclarations();
  pnpm('vitest', 'run', ...args);
  if (args.length === 0) {
    pnpm('vitest', 'run', ...INSTALLS);
    pnpm('typedoc');
  }
} else {
  const { name, file } = PROGRAMS[program];
  build(name);
  // npm moves to the root of the checkout, but the user's paths are relative to where they typed.
  process.chdir(process.env.INIT_CWD ?? '.');
  // The program runs in this process, so signals and the exit status need no forwarding.
  process.argv = [process.execPath, join(root, file), ...args];
  await import(pathToFileURL(join(root, file)).href);
}

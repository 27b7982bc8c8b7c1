// Installs and builds a checkout with nothing but Node and npm, skipping what is up to date.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('..', import.meta.url));

const cache = join(root, '.cache');
const pnpmHome = join(cache, 'pnpm');
const pnpm = join(pnpmHome, 'node_modules/pnpm/bin/pnpm.cjs');
const packages = ['packages', 'apps']
  .flatMap((group) => readdirSync(join(root, group)).map((name) => join(group, name)))
  .filter((folder) => existsSync(join(root, folder, 'package.json')));
export const manifestOf = (folder) => JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
/** The folders of the packages that go to npm. */
export const published = packages.filter((folder) => !manifestOf(folder).private);
const { packageManager } = manifestOf('.');
const inEveryPackage = (...names) => packages.flatMap((folder) => names.map((name) => join(folder, name)));
const manifests = [
  'package.json',
  'pnpm-lock.yaml',
  'pnpm-workspace.yaml',
  'bench/package.json',
  'docs/package.json',
  'examples/package.json',
  'release/package.json',
  ...inEveryPackage('package.json'),
];

/** The arguments for `spawn` that run the pinned pnpm. turbo looks for it on PATH. */
export function pnpmCommand(args, stdio) {
  const pathName = Object.keys(process.env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
  const env = {
    ...process.env,
    [pathName]: join(pnpmHome, 'node_modules/.bin') + delimiter + process.env[pathName],
    TURBO_TELEMETRY_DISABLED: '1',
    npm_config_update_notifier: 'false',
  };
  return [process.execPath, [pnpm, ...args], { cwd: root, env, stdio }];
}

export function install() {
  runUnlessDone(`Installing ${packageManager}`, packageManager, [pnpm], () => {
    mkdirSync(pnpmHome, { recursive: true });
    writeFileSync(join(pnpmHome, 'package.json'), '{ "private": true }\n');
    // npm is a .cmd file on Windows, which only a shell can start.
    const command = `npm install --global=false --prefix . --no-audit --no-fund --loglevel error ${packageManager}`;
    return spawnSync(command, { cwd: pnpmHome, shell: true });
  });
  const args = ['install', '--frozen-lockfile', '--prod=false', '--config.confirmModulesPurge=false'];
  runUnlessDone('Installing dependencies', digest(manifests), [join(root, 'node_modules/turbo')], () =>
    spawnSync(...pnpmCommand(args, 'pipe')),
  );
}

/** Builds the named packages and all that they depend on. */
export function build(filter) {
  runTask(`Building ${filter}`, 'build', `${filter}...`);
}

/** Builds everything, and then the libraries again with their types. */
export function buildWithDeclarations() {
  build('@sims/*');
  runTask('Building declarations', 'declarations', './packages/*');
}

function runTask(title, task, filter) {
  const sources = [
    'tsconfig.base.json',
    'scripts/portable-build.mjs',
    'examples/src',
    ...inEveryPackage(
      'src',
      'kernel',
      'static',
      'tsconfig.json',
      'tsup.config.ts',
      'vite.config.mjs',
      'index.html',
    ),
  ];
  // Listing the built files too notices a `dist` that was deleted.
  const state = () => digest([...manifests, ...sources]) + inEveryPackage('dist').flatMap(filesUnder).length;
  runUnlessDone(title, state, [], () =>
    spawnSync(...pnpmCommand(['turbo', 'run', task, `--filter=${filter}`], 'pipe')),
  );
}

function runUnlessDone(task, state, results, run) {
  const currentState = typeof state === 'function' ? state : () => state;
  const stamp = join(cache, `${task.replace(/\W+/g, '-')}.done`);
  if (results.every(existsSync) && existsSync(stamp) && readFileSync(stamp, 'utf8') === currentState())
    return;

  // Standard output belongs to the program that runs next.
  console.error(`${task}…`);
  const { status, signal, error, stdout, stderr } = run();
  if (status !== 0) {
    console.error(`${stdout ?? ''}${stderr ?? ''}${task} failed. ${error?.message ?? ''}`);
    process.exit(signal === 'SIGINT' ? 130 : 1);
  }
  writeFileSync(stamp, currentState());
}

function digest(paths) {
  const hash = createHash('sha256').update(root);
  for (const file of paths.flatMap(filesUnder)) hash.update(file).update(readFileSync(join(root, file)));
  return hash.digest('hex');
}

function filesUnder(path) {
  const stats = statSync(join(root, path), { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats ? [path] : [];
  return readdirSync(join(root, path)).flatMap((name) => filesUnder(join(path, name)));
}

import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { configDefaults, defineConfig } from 'vitest/config';
import { isRelease } from './scripts/tier.mjs';

const MINUTE = 60_000;
const timeLimit = isRelease ? 20 * MINUTE : 2 * MINUTE;

// Node would read these certificates in every process that a test starts, and no test needs them.
delete process.env.NODE_EXTRA_CA_CERTS;

// One config for all: vitest runs the tests below the folder in which it is started.
export default defineConfig({
  test: {
    exclude: [...configDefaults.exclude, '**/{.cache,dist,out,installs}/**'],
    maxWorkers: availableParallelism(),
    // Files share a worker, and so its loaded and compiled code.
    isolate: false,
    testTimeout: timeLimit,
    hookTimeout: timeLimit,
    typecheck: {
      enabled: true,
      tsconfig: fileURLToPath(new URL('tsconfig.type-tests.json', import.meta.url)),
    },
    // Node loads the built packages itself. Vitest would make each import a getter, and a simulation much slower.
    server: { deps: { external: [/\/dist\//] } },
  },
});

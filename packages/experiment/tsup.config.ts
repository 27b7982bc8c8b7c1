import { defineConfig } from 'tsup';
import { bundledLicences } from '../../scripts/bundled-licences.mjs';

const entry = { index: 'src/index.ts', internal: 'src/internal.ts', portable: 'src/portable.ts' };

// The worker, its watchdog and the hooks are started by their paths, so each is a file of its own beside the index.
export default defineConfig({
  entry: {
    ...entry,
    worker: 'src/worker/main.ts',
    watchdog: 'src/worker/watchdog.ts',
    'module-hooks': '../files/src/modules/hooks.ts',
  },
  format: 'esm',
  dts: { entry },
  clean: true,
  // Student's quantile is one function in over 200 packages, so it is a development dependency, and bundled in.
  esbuildPlugins: [bundledLicences()],
  // Its logger has a build that needs nothing of Node's, and the portable entry shares its chunk.
  esbuildOptions(options) {
    options.mainFields = ['browser', 'module', 'main'];
  },
});

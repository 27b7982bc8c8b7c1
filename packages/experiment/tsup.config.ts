import { defineConfig } from 'tsup';
import { bundledLicences } from '../../scripts/bundled-licences.mjs';

const entry = { index: 'src/index.ts', internal: 'src/internal.ts' };

// The worker and its watchdog are started by their paths, so each is a file of its own beside the index.
export default defineConfig({
  entry: { ...entry, worker: 'src/worker/main.ts', watchdog: 'src/worker/watchdog.ts' },
  format: 'esm',
  dts: { entry },
  clean: true,
  // Student's quantile is one function in over 200 packages, so it is a development dependency, and bundled in.
  esbuildPlugins: [bundledLicences()],
  // It is CommonJS, and requires some of Node's modules.
  banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
});

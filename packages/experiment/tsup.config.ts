import { defineConfig } from 'tsup';

// The worker and its watchdog are started by their paths, so each is a file of its own beside the index.
export default defineConfig({
  entry: { index: 'src/index.ts', worker: 'src/worker/main.ts', watchdog: 'src/worker/watchdog.ts' },
  format: 'esm',
  dts: { entry: 'src/index.ts' },
  clean: true,
});

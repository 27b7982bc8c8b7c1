import { defineConfig } from 'tsup';

// Threads load the worker by its path, so it is a file of its own beside the index.
export default defineConfig({
  entry: { index: 'src/index.ts', worker: 'src/engine/worker.ts' },
  format: 'esm',
  dts: { entry: 'src/index.ts' },
  clean: true,
  publicDir: 'static',
});

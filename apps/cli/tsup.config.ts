import { defineConfig } from 'tsup';

// A thread loads run-thread by its path. The private packages are development dependencies, so they are bundled in.
export default defineConfig({
  entry: ['src/main.ts', 'src/index.ts', 'src/run-thread.ts'],
  format: 'esm',
  clean: true,
});

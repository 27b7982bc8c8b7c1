import { defineConfig } from 'tsup';

// Threads load the last two by their paths. The private packages are development dependencies, so they are bundled in.
export default defineConfig({
  entry: {
    main: 'src/main.ts',
    index: 'src/index.ts',
    'run-thread': 'src/run-thread.ts',
    'module-hooks': '../../packages/files/src/modules/hooks.ts',
  },
  format: 'esm',
  clean: true,
});

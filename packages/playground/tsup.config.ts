import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    boards: 'src/boards/index.ts',
    internal: 'src/internal.ts',
    worker: 'src/worker/index.ts',
  },
  format: 'esm',
  platform: 'browser',
  // Styles and pictures travel inside the code, so that a user's bundler needs no setting for them.
  loader: { '.css': 'text', '.svg': 'dataurl' },
  dts: { banner: '/// <reference lib="dom" />' },
  clean: true,
});

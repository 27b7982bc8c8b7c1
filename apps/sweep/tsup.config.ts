import { defineConfig } from 'tsup';

// Worker processes load draw-run by its path. @sims/terminal is a development dependency, so it is bundled in.
export default defineConfig({
  entry: { main: 'src/main.ts', index: 'src/index.ts', 'draw-run': 'src/draw-run.ts' },
  format: 'esm',
  clean: true,
});

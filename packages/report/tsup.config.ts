import { defineConfig } from 'tsup';

// The terminal's tables are an entry of their own, since the charts are slow to load.
export default defineConfig({
  entry: { index: 'src/index.ts', figures: 'src/figures/index.ts', internal: 'src/internal.ts' },
  format: 'esm',
  dts: true,
  clean: true,
});

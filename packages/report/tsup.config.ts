import { defineConfig } from 'tsup';

// The tables are an entry of their own, since the charts are slow to load.
export default defineConfig({
  entry: { index: 'src/index.ts', tables: 'src/tables/index.ts' },
  format: 'esm',
  dts: true,
  clean: true,
});

import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { index: 'src/index.ts', charts: 'src/charts/index.ts', node: 'src/node/index.ts' },
  format: 'esm',
  dts: true,
  clean: true,
});

import { defineConfig } from 'tsup';

export default defineConfig({
  entry: { index: 'src/index.ts', documents: 'src/documents/index.ts', portable: 'src/portable/index.ts' },
  format: 'esm',
  dts: true,
  clean: true,
});

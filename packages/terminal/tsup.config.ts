import { defineConfig } from 'tsup';

export default defineConfig({
  entry: {
    index: 'src/index.ts',
    host: 'src/host/index.ts',
    documents: 'src/documents.ts',
    portable: 'src/portable/index.ts',
  },
  format: 'esm',
  dts: true,
  clean: true,
});

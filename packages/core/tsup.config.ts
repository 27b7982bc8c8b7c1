import { defineConfig } from 'tsup';
import { keepConst } from '../../scripts/keep-const.mjs';

export default defineConfig({
  entry: { index: 'src/index.ts', testing: 'src/testing/index.ts' },
  format: 'esm',
  platform: 'neutral',
  dts: true,
  clean: true,
  plugins: [keepConst],
});

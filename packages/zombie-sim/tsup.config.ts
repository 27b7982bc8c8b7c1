import { defineConfig } from 'tsup';
import { keepConst } from '../../scripts/keep-const.mjs';

export default defineConfig({
  entry: ['src/index.ts'],
  format: 'esm',
  platform: 'neutral',
  dts: true,
  clean: true,
  plugins: [keepConst],
});

import { copyFile } from 'node:fs/promises';
import { defineConfig } from 'tsup';
import { bundledLicences } from '../../scripts/bundled-licences.mjs';

const FONTS = 'node_modules/dejavu-fonts-ttf';

// Observable Plot, linkedom and the fonts are some sixty packages, of which little is used. So they are
// development dependencies, and that little is bundled in.
export default defineConfig({
  entry: {
    index: 'src/index.ts',
    charts: 'src/charts/index.ts',
    node: 'src/node/index.ts',
    internal: 'src/internal.ts',
  },
  format: 'esm',
  dts: true,
  clean: true,
  // fast-png compresses with fflate, whose build for Node would keep `sceneSvg` out of a page.
  esbuildOptions(options) {
    options.alias = { fflate: 'fflate/browser' };
  },
  esbuildPlugins: [bundledLicences(FONTS)],
  onSuccess: () => copyFile(`${FONTS}/ttf/DejaVuSans.ttf`, 'dist/DejaVuSans.ttf'),
});

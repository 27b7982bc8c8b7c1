import { portableBuild } from '../../scripts/portable-build.mjs';

const entry = { index: 'src/index.ts', internal: 'src/internal.ts', testing: 'src/testing/index.ts' };

export default {
  ...portableBuild,
  // eventemitter3 is CommonJS, which a bundler can drop only together with the file that imports it.
  entry: { ...entry, listeners: 'src/listeners.ts' },
  dts: { entry },
};

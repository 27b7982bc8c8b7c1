import { portableBuild } from '../../scripts/portable-build.mjs';

export default {
  ...portableBuild,
  entry: { index: 'src/index.ts', testing: 'src/testing/index.ts' },
  // In CommonJS too, so that both entries share one SimsError.
  splitting: true,
};

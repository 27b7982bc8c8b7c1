import { portableBuild } from '../../scripts/portable-build.mjs';

export default { ...portableBuild, entry: ['src/index.ts'] };

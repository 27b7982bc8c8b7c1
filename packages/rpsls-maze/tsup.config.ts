export { portableBuild as default } from '../../scripts/portable-build.mjs';

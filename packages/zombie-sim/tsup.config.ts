import { readFileSync } from 'node:fs';
import { portableBuild } from '../../scripts/portable-build.mjs';

// turbo has made it, by the script `kernel`.
const kernel = readFileSync('out/kernel.wasm', 'base64');

export default { ...portableBuild, define: { KERNEL_BASE64: JSON.stringify(kernel) } };

import { useProgram } from '@sims/terminal/test-program';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { manifestOf, published, root } from '../../scripts/checkout.mjs';

export const packages = published.map((folder) => ({ path: join(root, folder), ...manifestOf(folder) }));
export const frozen = (name) => join(root, 'release/frozen', name);
export const useSims = () => useProgram(pathToFileURL(join(root, 'apps/cli/dist/main.js')));
export const useSweep = () => useProgram(pathToFileURL(join(root, 'apps/sweep/dist/main.js')));

import { useProgram } from '@sims/terminal/test-program';
import { join } from 'node:path';
import { manifestOf, published, root } from '../../scripts/checkout.mjs';

export const packages = published.map((folder) => ({ path: join(root, folder), ...manifestOf(folder) }));
export const frozen = (name) => join(root, 'release/frozen', name);
export const useSims = () => useProgram('cli');
export const useSweep = () => useProgram('sweep');

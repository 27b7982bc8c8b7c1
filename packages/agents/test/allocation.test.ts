// Each map has a process of its own, since what V8 makes of a query depends on all that has called it.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { NODES } from '../../../scripts/tier.mjs';

const PROGRAM = fileURLToPath(new URL('bytes-per-query.mjs', import.meta.url));
const MAPS = ['grid', 'grid on a torus', 'network', 'space', 'space on a torus'];

describe.for(NODES)('under %s', (node) => {
  it.for(MAPS)('only `neighbors`, which gives a list, allocates in a hot loop on a %s', (map) => {
    // With one thread, V8 compiles a function at the same call however busy the machine is.
    const bytes = JSON.parse(execFileSync(node, ['--expose-gc', '--single-threaded', PROGRAM, map]));
    expect(Object.keys(bytes).filter((query) => bytes[query] >= 1)).toEqual(['neighbors']);
  });
});

import { useProgram } from '@sims/terminal/test-program';

export const useSims = () => useProgram('cli');

export const typed = (...lines) => ({ input: lines.map((line) => `${line}\n`).join('') });

import { useProgram } from '@sims/terminal/test-program';

export const useSims = () => useProgram(new URL('../dist/main.js', import.meta.url));

export const typed = (...lines) => ({ input: lines.map((line) => `${line}\n`).join('') });

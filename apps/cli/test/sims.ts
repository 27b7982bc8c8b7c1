import { useProgram } from '@sims/terminal/test-program';

export const useSims = () => useProgram('cli');

export const typed = (...lines) => ({ input: lines.map((line) => `${line}\n`).join('') });

/** A replay names its save in the last line, where the run gave its command. */
export const withoutClosingLine = (stdout) => stdout.replace(/.*\n$/, '');

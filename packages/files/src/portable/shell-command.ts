import { printable } from '@sims/core/internal';

/** Words as one line for a POSIX shell, quoted where they need it. All of it is printable. */
export function shellCommand(words: readonly string[]): string {
  return words.map(shellWord).join(' ');
}

function shellWord(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  if (printable(word) === word) return `'${word.replaceAll("'", `'\\''`)}'`;
  // A tab would not survive a screen or a page, so the shell is asked to make it.
  const octal = (character: string): string =>
    Array.from(new TextEncoder().encode(character), (byte) => `\\${byte.toString(8).padStart(3, '0')}`).join(
      '',
    );
  return `"$(printf '${word.replace(/^-|[^\w =:,./-]/gu, octal)}')"`;
}

import { printable } from '@sims/core/internal';

export const FONT_SIZE = 12;
const LONGEST_LABEL = 100;

/** A little more than the width of some text in DejaVu Sans, which is the widest of our fonts. No canvas is at hand to ask. */
export function textWidth(text: string, size = FONT_SIZE): number {
  const emsOf = (letter: string): number => {
    if (/[ijlI.,:;'|!/\s]/.test(letter)) return 0.34;
    if (/[frt"()[\]-]/.test(letter)) return 0.46;
    if (/[a-ln-vx-z\d_]/.test(letter)) return 0.64;
    return /[A-LN-VX-Z{}]/.test(letter) ? 0.78 : 1.02;
  };
  return Math.ceil(size * Array.from(text, emsOf).reduce((sum, ems) => sum + ems, 0));
}

export function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, textWidth(text)), 0);
}

/** Text for a chart. One of great length loses its middle, since names tend to differ at their ends. */
export function labelText(value: number | string): string {
  const letters = Array.from(printable(String(value)));
  if (letters.length > LONGEST_LABEL) letters.splice(LONGEST_LABEL / 2, letters.length - LONGEST_LABEL, '…');
  return letters.join('');
}

/** Broken between words. A word that is too wide has a line of its own. */
export function linesOf(text: string, width: number, size: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ').filter(Boolean).map(labelText)) {
    const longer = lines.length > 0 && `${lines.at(-1)!} ${word}`;
    if (longer && textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/** A number in a few characters, for a label. */
export function shortNumber(value: number): string {
  return value.toLocaleString('en-US', {
    notation: notationFor(Math.abs(value)),
    maximumSignificantDigits: 3,
  });
}

function notationFor(size: number): 'scientific' | 'compact' | 'standard' {
  if (size >= 1e15 || (size > 0 && size < 1e-4)) return 'scientific';
  return size >= 10_000 ? 'compact' : 'standard';
}

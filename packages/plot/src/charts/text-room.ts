import { printable } from '@sims/core/internal';

export const FONT_SIZE = 12;
export const LINE_HEIGHT = 14;
const LONGEST_LABEL = 100;
const CHART_WIDTHS = { least: 300, usual: 1200 };

/** Where a chart is to be shown. */
export interface ChartRoom {
  /** The most pixels across, from 300 up. Text keeps its size, and long labels wrap. Default 1,200. */
  readonly width?: number | undefined;
}

export function mostWidthOf({ width = CHART_WIDTHS.usual }: ChartRoom): number {
  return Math.max(CHART_WIDTHS.least, Math.floor(width));
}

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

/** Of the widest line of any text. */
export function widest(texts: readonly string[]): number {
  return texts.flatMap((text) => text.split('\n')).reduce((most, line) => Math.max(most, textWidth(line)), 0);
}

/** Of the text with the most lines. */
export function tallest(texts: readonly string[]): number {
  return LINE_HEIGHT * texts.reduce((most, text) => Math.max(most, text.split('\n').length), 1);
}

/** Text for a chart. One of great length loses its middle, since names tend to differ at their ends. */
export function labelText(value: number | string): string {
  const letters = Array.from(printable(String(value)));
  if (letters.length > LONGEST_LABEL) letters.splice(LONGEST_LABEL / 2, letters.length - LONGEST_LABEL, '…');
  return letters.join('');
}

/** Broken between words, and inside one that is too wide. */
export function linesOf(text: string, width: number, size = FONT_SIZE): string[] {
  const words = text.split(' ').filter(Boolean).map(labelText);
  const pieces = words.flatMap((word) => piecesOf(word, width, size));
  return filled(pieces, ' ', width, size);
}

/** A label on as many lines as it needs. */
export function wrapped(value: number | string, width: number): string {
  return linesOf(labelText(value), width).join('\n');
}

/** A word is broken after a mark or before a capital, or failing that, anywhere. */
function piecesOf(word: string, width: number, size: number): string[] {
  const fits = (text: string): boolean => textWidth(text, size) <= width;
  if (fits(word)) return [word];
  const parts = word.split(/(?<=[.,_/-])|(?<=[a-z])(?=[A-Z])/);
  const small = parts.flatMap((part) => (fits(part) ? part : Array.from(part)));
  return filled(small, '', width, size);
}

function filled(parts: readonly string[], joint: string, width: number, size: number): string[] {
  const lines: string[] = [];
  for (const part of parts) {
    const longer = lines.length > 0 && lines.at(-1)! + joint + part;
    if (longer && textWidth(longer, size) <= width) lines[lines.length - 1] = longer;
    else lines.push(part);
  }
  return lines;
}

type Notation = 'scientific' | 'compact' | 'standard';

/** Making a format takes far longer than using it, and a heat map has hundreds of numbers. */
const formats: Partial<Record<Notation, Intl.NumberFormat>> = {};

/** A number in a few characters, for a label. */
export function shortNumber(value: number): string {
  const notation = notationFor(Math.abs(value));
  formats[notation] ??= new Intl.NumberFormat('en-US', { notation, maximumSignificantDigits: 3 });
  return formats[notation].format(value);
}

function notationFor(size: number): Notation {
  if (size >= 1e15 || (size > 0 && size < 1e-4)) return 'scientific';
  return size >= 10_000 ? 'compact' : 'standard';
}

import type { Ink } from '@sims/core/internal';

// A model paints into a string, as for a terminal. Two characters for private use stand for the escape codes.
const MARK = /\ue000(\w*)\ue001/;

export function paint(text: string, ink: Ink): string {
  return `\ue000${ink}\ue001${text}\ue000\ue001`;
}

export function piecesOf(painted: string): { readonly ink: string; readonly text: string }[] {
  // Splitting gives the text before the first mark, and then each mark's ink with the text after it.
  const [first = '', ...rest] = painted.split(MARK);
  const pieces = [{ ink: '', text: first }];
  for (let index = 0; index < rest.length; index += 2)
    pieces.push({ ink: rest[index]!, text: rest[index + 1]! });
  return pieces.filter(({ text }) => text !== '');
}

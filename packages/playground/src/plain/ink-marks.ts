import type { Ink } from '@sims/core/internal';

// A model paints into a string, as for a terminal. Two characters for private use stand for the escape codes.
const MARK = /\ue000(\w*)\ue001/;

export function paint(text: string, ink: Ink): string {
  return `\ue000${ink}\ue001${text}\ue000\ue001`;
}

export function piecesOf(painted: string): { readonly ink: string; readonly text: string }[] {
  const parts = ['', ...painted.split(MARK)];
  return parts.flatMap((text, index) => (index % 2 === 1 && text ? { ink: parts[index - 1]!, text } : []));
}

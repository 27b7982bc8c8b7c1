import { printable } from '@sims/core/internal';

/** Text that stays text inside SVG or HTML, between tags or in a quoted attribute. */
export function escapeMarkup(text: string): string {
  return printable(text).replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

import type { Figure } from './figures/figure';
import type { Table } from './tables/table';

// A report is plain data. No part of it is markup, so none can be forgotten when it is escaped.

/** A piece of a paragraph or a cell. A string is only ever text. */
export type Inline =
  | string
  | { readonly code: string }
  /** `link` is a path from the page, or `#` and an anchor. */
  | { readonly link: string; readonly text: string }
  /** Text that a link can lead to. */
  | { readonly anchor: string; readonly text: string };

/** A part of a report, told apart by its keys. */
export type Block =
  | { readonly heading: string }
  | { readonly text: readonly Inline[]; readonly isFault?: boolean }
  /** The text of a file. */
  | { readonly listing: string }
  | { readonly figures: readonly Figure[] }
  | { readonly table: Table<Inline> };

/** An answer as plain data, which `reportPage` sets as a page. */
export interface Report {
  readonly title: string;
  readonly blocks: readonly Block[];
}

/** A report's figures, in order. */
export function figuresOf({ blocks }: Report): Figure[] {
  return blocks.flatMap((block) => ('figures' in block ? block.figures : []));
}

/** Text in rows, for a terminal or a page. */
export interface Table<Cell = string> {
  readonly title: string;
  readonly headings: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
  /** How many of the first columns name the row. The others are figures. */
  readonly labels: number;
}

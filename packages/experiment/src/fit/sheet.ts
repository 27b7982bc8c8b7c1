import { SimsError } from '@sims/core';
import { quote } from '@sims/core/internal';
import type { FitStudy } from '../study/fit-types';

export interface SheetRow {
  /** For a message: the file and the line. */
  readonly place: string;
  readonly cells: readonly string[];
}

/** A table of data, from a file or from a program. */
export interface Sheet {
  readonly header: SheetRow;
  readonly rows: readonly SheetRow[];
  /** Nothing for a cell that was not observed. Throws `INVALID_FILE`. */
  readonly numberIn: (row: SheetRow, column: number) => number | undefined;
}

export function badRow({ place }: Pick<SheetRow, 'place'>, problem: string): SimsError {
  return new SimsError('INVALID_FILE', `${place}: ${problem}`);
}

export function sheetOfRecords(records: Exclude<FitStudy['observed'], string>): Sheet {
  const names = [...new Set(records.flatMap((record) => Object.keys(record)))];
  const rows = records.map((record, index) => ({
    place: `observed, row ${index + 1}`,
    cells: names.map((name) =>
      String(typeof record[name] === 'boolean' ? Number(record[name]) : (record[name] ?? '')),
    ),
  }));
  return {
    header: { place: 'observed', cells: names },
    rows,
    numberIn(row, column) {
      const cell = row.cells[column]!;
      if (cell === '') return undefined;
      if (Number.isFinite(Number(cell))) return Number(cell);
      throw badRow(row, `${names[column]!} is ${quote(cell)}, which is no number.`);
    },
  };
}

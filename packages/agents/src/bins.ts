import { Occupants } from './occupants';

/** A space cut into equal rectangles, so that a query looks only at those near its centre. */
export class Bins extends Occupants {
  private readonly columnsPerUnit: number;
  private readonly rowsPerUnit: number;

  constructor(
    width: number,
    height: number,
    readonly columns: number,
    readonly rows: number,
  ) {
    super(columns * rows);
    this.columnsPerUnit = columns / width;
    this.rowsPerUnit = rows / height;
  }

  /** The column of an `x`, where the columns go on beyond the edges. */
  columnOf(x: number): number {
    return Math.floor(x * this.columnsPerUnit) | 0;
  }

  rowOf(y: number): number {
    return Math.floor(y * this.rowsPerUnit) | 0;
  }

  binOf(x: number, y: number): number {
    return (
      Math.min(this.rowOf(y), this.rows - 1) * this.columns + Math.min(this.columnOf(x), this.columns - 1)
    );
  }
}

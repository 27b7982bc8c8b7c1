import { Observable, SimsError, type Observer } from '@sims/core';
import { cellIndex, countOf, type Subject } from '@sims/core/internal';
import { beside, type Direction } from '../address';
import type { Home, HomeEvent } from './home';

/** A grid of homes, each linked to those beside it. It passes on what they say, so one listener hears them all. */
export class Neighborhood implements Observer<HomeEvent> {
  private readonly subject = new Observable<HomeEvent>();

  /** `homes` go row by row. */
  constructor(
    readonly rows: number,
    readonly columns: number,
    readonly homes: readonly Home[],
  ) {
    if (homes.length !== rows * columns) {
      const needed = countOf(rows * columns, 'home');
      throw invalid(`A neighbourhood of ${rows} × ${columns} needs ${needed}, not ${homes.length}.`);
    }
    const misplaced = homes.findIndex(
      ({ address }, index) =>
        address.column !== (index % columns) + 1 || cellIndex(address, columns) !== index,
    );
    if (misplaced >= 0) {
      const { row, column } = homes[misplaced]!.address;
      throw invalid(`Homes go row by row from 1,1, so home ${misplaced + 1} cannot be at ${row},${column}.`);
    }
    for (const home of homes) home.events.attach(this);
  }

  get events(): Subject<HomeEvent> {
    return this.subject;
  }

  notify(event: HomeEvent): void {
    this.subject.emit(event);
  }

  /** The next home in a direction, unless the street ends there. */
  neighborOf(home: Home, direction: Direction): Home | undefined {
    const address = beside(home.address, direction);
    const inside =
      address.row >= 1 && address.row <= this.rows && address.column >= 1 && address.column <= this.columns;
    return inside ? this.homes[cellIndex(address, this.columns)] : undefined;
  }
}

function invalid(reason: string): SimsError {
  return new SimsError('INVALID_ARGUMENT', reason);
}

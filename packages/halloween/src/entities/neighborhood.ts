import { Observable, type Address, type Observer } from '@sims/core';
import { cellIndex, invalidArgument, type Subject } from '@sims/core/internal';
import { addressesOf } from '../address';
import type { Home, HomeEvent } from './home';

/**
 * The third link in the chain of observers: a grid of homes. It passes on what they say, so one observer
 * hears them all. That last link is `Game`, in `../game.ts`.
 */
export class Neighborhood implements Observer<HomeEvent> {
  private readonly subject = new Observable<HomeEvent>();
  /** By their place, row by row. */
  protected readonly grid = new Map<number, Home>();

  constructor(
    readonly rows: number,
    readonly columns: number,
    homes: readonly Home[] = [],
  ) {
    for (const home of homes) this.add(home);
  }

  get events(): Subject<HomeEvent> {
    return this.subject;
  }

  /** A home calls this when a resident has turned, come or healed. */
  notify(event: HomeEvent): void {
    this.subject.emit(event);
  }

  /** Puts a home at its address, and observes it. */
  add(home: Home): void {
    const { row, column } = home.address;
    const index = cellIndex(home.address, this.columns);
    if (!this.contains(home.address))
      throw invalidArgument(`A home is from 1,1 to ${this.rows},${this.columns}, not at ${row},${column}.`);
    if (this.grid.has(index)) throw invalidArgument(`There is a home at ${row},${column} already.`);
    this.grid.set(index, home);
    home.events.attach(this);
  }

  /** Row by row. */
  get homes(): Home[] {
    return addressesOf(this.rows, this.columns).flatMap((address) => this.homeAt(address) ?? []);
  }

  homeAt(address: Address): Home | undefined {
    return this.contains(address) ? this.grid.get(cellIndex(address, this.columns)) : undefined;
  }

  contains({ row, column }: Address): boolean {
    return row >= 1 && row <= this.rows && column >= 1 && column <= this.columns;
  }
}

// `RowIndex` and `CrowdStore.sortByRow`.
import { clear, Crowd, humans, map, scratch, yOf } from './storage';

const NOBODY = changetype<Crowd>(memory.data(offsetof<Crowd>()));

/** A stable counting sort. Agents are numbered from 0, those of `second` after those of `first`. */
export function indexRows(first: Crowd, second: Crowd): void {
  const starts = scratch.starts;
  const rows = map.height + 3;
  clear(starts, rows);
  count(first);
  count(second);
  // Each row's start is kept one place on, from where placing moves it up to the next row's start.
  for (let row = 2, total = 0; row < rows; row++) {
    const inRow = starts[row];
    starts[row] = total;
    total += inRow;
  }
  place(first, 0);
  place(second, first.length);
}

function count(crowd: Crowd): void {
  const starts = scratch.starts;
  const cell = crowd.cell;
  for (let slot = 0, end = crowd.length; slot < end; slot++) starts[yOf(cell[slot]) + 2] += 1;
}

function place(crowd: Crowd, firstNumber: i32): void {
  const starts = scratch.starts;
  const thing = scratch.thing;
  const cellByRank = scratch.cell;
  const cellBySlot = crowd.cell;
  for (let slot = 0, end = crowd.length; slot < end; slot++) {
    const cell = cellBySlot[slot];
    const rank = starts[yOf(cell) + 2];
    starts[yOf(cell) + 2] = rank + 1;
    cellByRank[rank] = cell;
    thing[rank] = firstNumber + slot;
  }
}

export function sortByRow(crowd: Crowd): void {
  indexRows(crowd, NOBODY);
  reorder(crowd.id, crowd.length);
  reorder(crowd.cell, crowd.length);
  reorder(crowd.health, crowd.length);
  if (crowd === humans) reorder(crowd.age, crowd.length);
}

function reorder<Value>(column: StaticArray<Value>, length: i32): void {
  // Doubles run on from `cell` into `earlier`, and neither is needed now.
  const spare = changetype<StaticArray<Value>>(scratch.cell);
  const slotOf = scratch.thing;
  for (let rank = 0; rank < length; rank++) spare[rank] = column[slotOf[rank]];
  memory.copy(changetype<usize>(column), changetype<usize>(spare), length * sizeof<Value>());
}

import { isTable, type Named } from '../plan/values';
import { partAt } from './derive';

const INSPECT = Symbol.for('nodejs.util.inspect.custom');

/**
 * Takes each dotted name out of `unread` when it is read from `params`. A spread reads them all. It uses getters,
 * because a proxy cannot be cloned or sent to a thread.
 */
export function watchReads(params: Named, unread: Set<string>): void {
  const places: { table: unknown; key: string; onRead: () => void }[] = [];
  for (const name of unread) {
    const onRead = (): void => void unread.delete(name);
    const path = name.split('.');
    places.push({ table: params, key: name, onRead });
    if (path.length > 1) places.push({ table: partAt(params, path.slice(0, -1)), key: path.at(-1)!, onRead });
  }
  // Only now, since finding a table would count as reading it.
  for (const { table, key, onRead } of places) watch(table, key, onRead);
}

function watch(table: unknown, key: string, onRead: () => void): void {
  if (!isTable(table) || !Object.hasOwn(table, key)) return;
  let value = table[key];
  Object.defineProperty(table, key, {
    get() {
      onRead();
      return value;
    },
    set(given: unknown) {
      value = given;
    },
  });
  // So that `console.log` shows values, and not getters.
  Object.defineProperty(table, INSPECT, { value: () => ({ ...table }), configurable: true });
}

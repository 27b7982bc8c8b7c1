/** The same list if it has room for `length` numbers, or else a longer copy. */
export function withRoom<List extends Int32Array | Float64Array>(list: List, length: number): List {
  if (length <= list.length) return list;
  const longer = new (list.constructor as new (length: number) => List)(2 * length);
  longer.set(list);
  return longer;
}

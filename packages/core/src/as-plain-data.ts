/** A replacer for `JSON.stringify`, which would empty a Map or a Set, make a table of a typed array, and fail on a BigInt. */
export function asPlainData(_key: string, value: unknown): unknown {
  if (typeof value === 'bigint') return String(value);
  return isCollection(value) ? [...value] : value;
}

function isCollection(value: unknown): value is Iterable<unknown> {
  if (typeof value !== 'object') return false;
  return (
    value instanceof Map || value instanceof Set || (ArrayBuffer.isView(value) && Symbol.iterator in value)
  );
}

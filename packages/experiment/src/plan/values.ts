/** What a cell of a CSV file can hold. */
export type Value = number | boolean | string;

/** What a name can be varied over: a list or a table too. */
export type VariedValue = Value | null | object;

/** Values by their names: parameters, or metrics. */
export type Named = Readonly<Record<string, unknown>>;

export function isTable(value: unknown): value is Named {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/** A varied value in a cell: `null`, a list or a table is JSON. */
export function labelOf(value: VariedValue): Value {
  return typeof value === 'object' ? JSON.stringify(value) : value;
}

/** The same for equal values, whatever the order of a table's names. */
export function identityOf(value: VariedValue): Value | null {
  return value && typeof value === 'object' ? JSON.stringify(value, withSortedNames) : value;
}

function withSortedNames(_: string, part: unknown): unknown {
  if (part?.constructor !== Object) return part;
  return Object.fromEntries(Object.entries(part).sort(([first], [second]) => (first < second ? -1 : 1)));
}

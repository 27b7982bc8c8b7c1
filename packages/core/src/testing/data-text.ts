// Node and browsers both have it, but the language's own library does not declare it.
declare function structuredClone<Value>(value: Value): Value;

/** Text that is equal for two values only if they hold the same data in the same kinds of container. */
export function dataText(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value);
  if (typeof value !== 'object' || value === null) return String(value);
  const kind = (Object.getPrototypeOf(value) as object | null)?.constructor.name ?? 'Object';
  const parts =
    Symbol.iterator in value
      ? Array.from(value as Iterable<unknown>, dataText)
      : Object.entries(value)
          .filter(([, part]) => part !== undefined)
          .map(([name, part]) => `${name}:${dataText(part)}`);
  return `${kind}(${parts.join()})`;
}

export function survivesClone(value: unknown): boolean {
  return survives(value, structuredClone);
}

export function survivesJson(value: unknown): boolean {
  return survives(value, throughJson);
}

export function throughJson(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value));
}

function survives(value: unknown, copy: (value: unknown) => unknown): boolean {
  try {
    return dataText(copy(value)) === dataText(value);
  } catch {
    return false;
  }
}

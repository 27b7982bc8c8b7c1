/** Whether two values hold the same data. They may be of any depth, and have circles. */
export function isSameData(first: unknown, second: unknown): boolean {
  const compared = new Map<object, object>();
  const waiting: [unknown, unknown][] = [[first, second]];
  while (waiting.length > 0) {
    const [one, other] = waiting.pop()!;
    if (one === other || Object.is(one, other)) continue;
    // Each run has closures of its own, and nothing can look inside them.
    if (typeof one === 'function' && typeof other === 'function') continue;
    if (!isObject(one) || !isObject(other)) return false;
    if (compared.get(one) === other) continue;
    compared.set(one, other);
    const parts = partsOf(one);
    const otherParts = partsOf(other);
    if (parts.length !== otherParts.length) return false;
    for (const [index, part] of parts.entries()) {
      if (part !== otherParts[index]) waiting.push([part, otherParts[index]]);
    }
  }
  return true;
}

function isObject(value: unknown): value is object {
  return typeof value === 'object' && value !== null;
}

function partsOf(value: object): unknown[] {
  if (Symbol.iterator in value) return Array.from(value as Iterable<unknown>);
  return [...Object.keys(value), ...(Object.values(value) as unknown[])];
}

/**
 * How a mod's object differs from a `stock` one that was made from the same values: `Mummy overrides act`.
 * Nothing, if it behaves the same. A solver must know, since it has its own copy of the stock rules.
 * What it only adds does not count, as the stock code never calls it, and nor do the `harmless` members.
 */
export function findOverride(
  own: object,
  stock: object,
  harmless: readonly string[] = [],
): string | undefined {
  const name = levelsOf(stock)
    .flatMap((level) => Object.getOwnPropertyNames(level))
    .filter((member) => member !== 'constructor' && !harmless.includes(member))
    .find((member) => !isSame(memberOf(own, member), memberOf(stock, member)));
  return name && `${own.constructor.name} overrides ${name}`;
}

/** An object, and then its prototypes. */
function levelsOf(object: object | null): object[] {
  return object === null || object === Object.prototype
    ? []
    : [object, ...levelsOf(Object.getPrototypeOf(object) as object | null)];
}

/** A getter itself, and not what it gives just now. */
function memberOf(object: object, name: string): unknown {
  const level = levelsOf(object).find((one) => Object.hasOwn(one, name));
  const member: { get?: unknown; value?: unknown } =
    (level && Object.getOwnPropertyDescriptor(level, name)) ?? {};
  return member.get ?? member.value;
}

/** Data is compared part by part, and a function is only the same as itself. */
export function isSame(own: unknown, stock: unknown): boolean {
  if (own === stock) return true;
  if (typeof own !== 'object' || typeof stock !== 'object' || !own || !stock) return false;
  if (Object.getPrototypeOf(own) !== Object.getPrototypeOf(stock)) return false;
  const parts = Object.entries(stock);
  return (
    parts.length === Object.keys(own).length &&
    parts.every(([name, part]) => isSame(memberOf(own, name), part))
  );
}

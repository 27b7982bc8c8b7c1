import type { Value, VariedValue } from '@sims/experiment/internal';

/** Past this many letters, a name leaves out what all the values share. */
const LONG = 40;
/** A chart cuts a label that is longer. */
const LONGEST = 80;

/**
 * A name for each varied value, by its cell in the CSV files, where a list or a table is JSON. The names read
 * as words, such as `2 × warrior + rogue`, and no two are alike.
 */
export function valueNames(values: readonly VariedValue[]): Map<Value, string> {
  const cells = values.map((value) => (typeof value === 'object' ? JSON.stringify(value) : value));
  const whole = values.map(wordsOf);
  const short = whole.some(({ length }) => length > LONG) ? withoutShared(values).map(wordsOf) : whole;
  const areApart = (names: readonly string[]): boolean => new Set(names).size === names.length;
  const names = [short, whole].find(areApart) ?? cells.map(String);
  const needsNumbers = !areApart(names.map((name) => name.slice(0, LONGEST)));
  return new Map(cells.map((cell, index) => [cell, (needsNumbers ? `#${index + 1} ` : '') + names[index]!]));
}

function isTable(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

function wordsOf(value: unknown): string {
  if (Array.isArray(value)) return counted(value.map(innerWordsOf)).join(' + ') || 'none';
  if (!isTable(value)) return String(value);
  const fields = Object.entries(value).map(([name, part]) => `${name} ${innerWordsOf(part)}`);
  return fields.join(', ') || 'none';
}

function innerWordsOf(value: unknown): string {
  const hasParts = typeof value === 'object' && Object.keys(value ?? {}).length > 1;
  return hasParts ? `(${wordsOf(value)})` : wordsOf(value);
}

/** Equal neighbours become one, with their count. */
function counted(items: readonly string[]): string[] {
  const starts = [...items.keys()].filter((index) => items[index] !== items[index - 1]);
  return starts.map((start, index) => {
    const count = (starts[index + 1] ?? items.length) - start;
    return count > 1 ? `${count} × ${items[start]!}` : items[start]!;
  });
}

/** Tables, without the fields in which they all agree. */
function withoutShared(values: readonly unknown[]): readonly unknown[] {
  if (!values.every(isTable)) return values;
  const names = [...new Set(values.flatMap((table) => Object.keys(table)))];
  const fields = names.flatMap((name) => {
    const parts = values.map((table) => table[name]);
    const isShared = new Set(parts.map((part) => JSON.stringify(part))).size === 1;
    return isShared ? [] : { name, parts: withoutShared(parts) };
  });
  return values.map((table, index) =>
    Object.fromEntries(
      fields.filter(({ name }) => name in table).map(({ name, parts }) => [name, parts[index]]),
    ),
  );
}

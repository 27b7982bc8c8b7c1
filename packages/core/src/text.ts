import { distance } from 'fastest-levenshtein';

/** Control characters, and the marks that reorder or break a line. */
const UNPRINTABLE = /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;
const LONGEST_QUOTE = 60;
/** One short of the usual 80, where some terminals wrap. */
export const TERMINAL_COLUMNS = 79;

/** Text that cannot steer a terminal: each control character becomes its `\u` escape. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Any value in a few safe words, for an error message. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    return `"${printable(value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value)}"`;
  }
  if (Array.isArray(value)) return `a list of ${value.length}`;
  if (typeof value === 'function') return 'a function';
  return typeof value === 'object' && value !== null ? 'a table' : String(value);
}

/** A number with commas between its thousands, the same in every locale. */
export function formatNumber(value: number): string {
  return String(value).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** `1 human`, `2,000 humans`. */
export function countOf(count: number, singular: string, plural = `${singular}s`): string {
  return `${formatNumber(count)} ${count === 1 ? singular : plural}`;
}

/** `a, b and c`. */
export function listOf(words: readonly string[], conjunction: 'and' | 'or' = 'and'): string {
  return words.length < 2
    ? words.join('')
    : `${words.slice(0, -1).join(', ')} ${conjunction} ${words.at(-1)!}`;
}

/** A name without its letter case, accents and spaces. */
export function plainName(name: string): string {
  return name
    .normalize('NFD')
    .replace(/[\p{M}\s_-]/gu, '')
    .toLowerCase();
}

/** The one of `names` that `text` spells, whatever its letter case, accents and spaces. */
export function matchName<Name extends string>(text: string, names: readonly Name[]): Name | undefined {
  const wanted = plainName(text);
  return names.find((name) => plainName(name) === wanted);
}

/** The one of `names` of which `text` looks like a typo. */
export function nearestName(text: string, names: readonly string[]): string | undefined {
  const typed = text.slice(0, LONGEST_QUOTE).toLowerCase();
  const [nearest] = names
    .map((name) => ({ name, edits: distance(typed, name.toLowerCase()) }))
    .sort((first, second) => first.edits - second.edits);
  const isNear =
    nearest && nearest.edits <= Math.max(2, typed.length / 3) && 2 * nearest.edits <= typed.length;
  return isNear ? nearest.name : undefined;
}

/** A sentence that offers the nearest name if `text` looks like a typo of it, and otherwise all of them. */
export function suggestName(text: string, names: readonly string[]): string {
  if (names.length === 0) return 'There are none.';
  const nearest = nearestName(text, names);
  return nearest ? `Did you mean ${nearest}?` : `Use ${listOf(names, 'or')}.`;
}

/** `NerdBombs` for `nerdBombs`. */
export function capitalize(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Rows as lines, with their columns lined up. `align` has an `l` or an `r` for each column. */
export function textTable(rows: readonly (readonly string[])[], align: string): string[] {
  const widths = Array.from(align, (_, column) =>
    rows.reduce((most, row) => Math.max(most, row[column]?.length ?? 0), 0),
  );
  const pad = (cell: string, column: number): string =>
    align[column] === 'r' ? cell.padStart(widths[column]!) : cell.padEnd(widths[column] ?? 0);
  return rows.map((row) => `  ${row.map(pad).join('  ')}`.trimEnd());
}

/** Two blocks of lines beside each other, or one under the other if a terminal is too narrow for that. */
export function sideBySide(left: readonly string[], right: readonly string[]): string[] {
  const width = Math.max(...left.map((line) => line.length));
  if (right.some((line) => width + line.length > TERMINAL_COLUMNS)) return [...left, ...right];
  return Array.from({ length: Math.max(left.length, right.length) }, (_, row) =>
    ((left[row] ?? '').padEnd(width) + (right[row] ?? '')).trimEnd(),
  );
}

/** `Mummies`, `Werewolves`: right for most English nouns. */
export function pluralOf(noun: string): string {
  if (/(s|x|ch|sh)$/.test(noun)) return `${noun}es`;
  return `${noun.replace(/([^aeiou])y$/, '$1ie').replace(/lf$/, 'lve')}s`;
}

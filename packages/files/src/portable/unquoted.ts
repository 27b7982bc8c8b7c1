/** A word of YAML that has no quotes. Whether `007` is a number or a name depends on what it is for. */
export class Unquoted {
  /** The parser can merge a word into a table, as if it were one. Then this name gives it away. */
  constructor(readonly unquotedText: string) {}

  get text(): string {
    return this.unquotedText;
  }

  /** These two let the parser use it as a key. */
  get [Symbol.toStringTag](): string {
    return 'Unquoted';
  }

  toString(): string {
    return this.text;
  }
}

export function isTable(node: unknown): node is Readonly<Record<string, unknown>> {
  return typeof node === 'object' && node !== null && !Array.isArray(node) && !(node instanceof Unquoted);
}

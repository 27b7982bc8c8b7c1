import { messageOf, quote } from '@sims/core';
import {
  Composer,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  Parser,
  visit,
  type CST,
  type Document,
} from 'yaml';
import { badFile, DEEPEST } from './portable/text-file';

/** The parser keeps some hundred bytes for each. The largest hand-laid scenario has fewer. */
const MOST_TOKENS = 4_000_000;

/** YAML or JSON that remembers its lines. */
export class YamlDocument {
  readonly value: unknown;
  private readonly lines = new LineCounter();
  private readonly document: Document.Parsed;

  /** `source` names the text in errors. Throws `INVALID_FILE`. */
  constructor(
    text: string,
    private readonly source: string,
  ) {
    // The library's own search for repeated keys takes quadratic time.
    const composer = new Composer({ uniqueKeys: false, merge: true, logLevel: 'silent' });
    const documents = [...composer.compose(this.tokenize(text), true, text.length)];
    const [document, second] = documents as [Document.Parsed, ...Document.Parsed[]];
    const [error] = document.errors;
    // It comes with text copied from a page, cannot be seen, and sends the parser's own message astray.
    const noBreakSpace = error ? text.search(/(^|:)[ \t]*\u00a0/m) : -1;
    if (noBreakSpace >= 0)
      throw this.fault(noBreakSpace, 'This line has a no-break space. Type a plain one.');
    if (error) throw this.fault(error.pos[0], `This is not valid YAML or JSON: ${error.message}.`);
    if (second?.toString().replace(/[-\s]|null/g, ''))
      throw this.fault(second.range[0], 'A second document starts here.');
    this.document = document;
    this.refuseRepeatsAndCircles();
    try {
      this.value = document.toJS();
    } catch (cause) {
      throw badFile(source, undefined, `Its aliases cannot be expanded: ${messageOf(cause)}.`);
    }
  }

  /** The line that holds a dotted name, or as much of it as is there. */
  lineOf(name: string): number | undefined {
    const offset = offsetOf(this.document.contents, name.toLowerCase());
    return offset === undefined ? undefined : this.lines.linePos(offset).line;
  }

  private *tokenize(text: string): Generator<CST.Token> {
    const parser = new Parser(this.lines.addNewLine);
    this.lines.addNewLine(0);
    let tokens = 0;
    for (const lexeme of new Lexer().lex(text)) {
      yield* parser.next(lexeme);
      // Besides the levels, the stack holds the document and the value being read.
      if (parser.stack.length > DEEPEST + 2) {
        throw this.fault(parser.offset, `The file nests deeper than the limit of ${DEEPEST} levels.`);
      }
      if (++tokens > MOST_TOKENS) throw this.fault(parser.offset, 'The file holds too many values.');
    }
    yield* parser.end();
  }

  private refuseRepeatsAndCircles(): void {
    visit(this.document, {
      Alias: (_, alias, path) => {
        const around = path.findLast(
          (node) => isNode(node) && 'anchor' in node && node.anchor === alias.source,
        );
        if (around && around === alias.resolve(this.document))
          throw this.fault(alias.range?.[0] ?? 0, `The alias ${quote(alias.source)} holds itself.`);
      },
      Map: (_, map) => {
        const seen = new Set<string>();
        for (const { key } of map.items) {
          if (!isScalar(key)) continue;
          const name = String(key.value);
          if (seen.has(name)) throw this.fault(key.range?.[0] ?? 0, `${quote(name)} is given twice.`);
          seen.add(name);
        }
      },
    });
  }

  private fault(offset: number, problem: string): Error {
    return badFile(this.source, this.lines.linePos(offset).line, problem);
  }
}

function offsetOf(node: unknown, name: string): number | undefined {
  const parts = isMap(node)
    ? node.items.map(({ key, value }) => ({ label: String(key).toLowerCase(), at: key, value }))
    : (isSeq(node) ? node.items : []).map((value, index) => ({ label: String(index), at: value, value }));
  const part = parts.findLast(
    ({ label }) => `${name}.`.startsWith(`${label}.`) || label.startsWith(`${name}.`),
  );
  if (!part) return undefined;
  return (
    offsetOf(part.value, name.slice(part.label.length + 1)) ??
    (isNode(part.at) ? part.at.range?.[0] : undefined)
  );
}

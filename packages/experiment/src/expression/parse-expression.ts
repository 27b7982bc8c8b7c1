import { parseExpressionAt, type Expression } from 'acorn';

/** Where an expression is wrong. `offset` is in its text as it was written. */
export class ExpressionError extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

/** Quoted text, a word that is no part of a number or of a dotted name, or `^`. */
const TOKEN =
  /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|(?<![\p{ID_Continue}$.])([\p{ID_Start}$_][\p{ID_Continue}$]*)|\^/gu;
/** The words of Python and the power of R, in JavaScript. */
const SPELLINGS = new Map([
  ['and', '&& '],
  ['or', '||'],
  ['not', '!  '],
  ['true', 'true'],
  ['false', 'false'],
  ['^', '**'],
]);

/** The tree of an expression, by JavaScript's grammar. Its functions take positions in that tree. */
export interface ParsedExpression {
  readonly tree: Expression;
  /** As it was written. Names are read so, since the tree has blanks for them. */
  readonly textOf: (start: number, end?: number) => string;
  readonly errorAt: (position: number, problem: string) => ExpressionError;
}

export function parseExpression(text: string): ParsedExpression {
  // `**` is the one spelling that is longer than what was written.
  const lengthened: number[] = [];
  const source = text.replace(TOKEN, (token, word: string | undefined, offset: number) => {
    if (token === '^') lengthened.push(offset + lengthened.length);
    // A name is blanked out, so that one like `yield` is not taken for a word of JavaScript.
    return SPELLINGS.get(token) ?? (word ? '_'.repeat(word.length) : token);
  });
  const offsetOf = (position: number): number => position - lengthened.filter((at) => at < position).length;
  const textOf = (start: number, end = source.length): string => text.slice(offsetOf(start), offsetOf(end));
  const errorAt = (position: number, problem: string): ExpressionError =>
    new ExpressionError(problem, offsetOf(position));
  const unexpected = (position: number): ExpressionError => {
    const rest = source.slice(position).trimStart();
    const problem = rest.startsWith('**')
      ? 'A power of what has a sign needs parentheses: -(x^2) or (-x)^2.'
      : 'This was not expected here.';
    return errorAt(source.length - rest.length, rest === '' ? 'It ends too soon.' : problem);
  };

  let tree: Expression;
  try {
    tree = parseExpressionAt(source, 0, {
      ecmaVersion: 2022,
      // So that `010` is refused, and not read as 8.
      sourceType: 'module',
      preserveParens: true,
      onComment(_isBlock, _comment, start) {
        throw unexpected(start);
      },
    });
  } catch (error) {
    throw error instanceof SyntaxError && 'pos' in error ? unexpected(Number(error.pos)) : error;
  }
  if (source.slice(tree.end).trim() !== '') throw unexpected(tree.end);
  return { tree, textOf, errorAt };
}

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

/** The words of Python and the power of R, outside quotes and names. */
const OTHER_SPELLING =
  /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|(?<![\p{L}\p{N}_.])(?:and|or|not)(?![\p{L}\p{N}_])|\^/gu;
const SPELLINGS: Readonly<Partial<Record<string, string>>> = { and: '&& ', or: '||', not: '!  ', '^': '**' };

/** The tree of an expression, by JavaScript's grammar. `errorAt` takes a position in that tree. */
export function parseExpression(text: string): {
  tree: Expression;
  errorAt: (position: number, problem: string) => ExpressionError;
} {
  // `**` is the one spelling that is longer than what was written.
  const lengthened: number[] = [];
  const source = text.replace(OTHER_SPELLING, (word, offset: number) => {
    if (word === '^') lengthened.push(offset + lengthened.length);
    return SPELLINGS[word] ?? word;
  });
  const errorAt = (position: number, problem: string): ExpressionError =>
    new ExpressionError(problem, position - lengthened.filter((at) => at < position).length);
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
      allowReserved: true,
      preserveParens: true,
      onComment(_isBlock, _comment, start) {
        throw unexpected(start);
      },
    });
  } catch (error) {
    throw error instanceof SyntaxError && 'pos' in error ? unexpected(Number(error.pos)) : error;
  }
  if (source.slice(tree.end).trim() !== '') throw unexpected(tree.end);
  return { tree, errorAt };
}

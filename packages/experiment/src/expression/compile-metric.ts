import { printable, suggestName } from '@sims/core/internal';
import type { AnyNode, BinaryExpression, CallExpression } from 'acorn';
import { invalidPlan } from '../plan/errors';
import type { Value } from '../plan/values';
import { BINARY, COMPARISONS, FUNCTIONS, UNARY } from './operations';
import { ExpressionError, parseExpression } from './parse-expression';

/** Gives nothing where a name has no value, or a part is no finite number. */
export type Formula = (valueOf: (name: string) => unknown) => Value | undefined;

/**
 * The formula of a derived metric. It is made of the few operations in `operations.ts`, and no part of the text
 * is ever run. `judge` gives the problem with a name, if there is one. Throws `INVALID_PLAN`.
 */
export function compileMetric(
  name: string,
  text: string,
  judge?: (used: string) => string | undefined,
): Formula {
  try {
    const { tree, errorAt } = parseExpression(text);
    return new Compiler(errorAt, judge).compile(tree);
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    throw invalidPlan(
      `The metric ${name}, at character ${error.offset + 1} of "${printable(text)}": ${error.message}`,
    );
  }
}

class Compiler {
  constructor(
    private readonly errorAt: (position: number, problem: string) => ExpressionError,
    private readonly judge: ((used: string) => string | undefined) | undefined,
  ) {}

  compile(node: AnyNode): Formula {
    switch (node.type) {
      case 'ParenthesizedExpression':
        return this.compile(node.expression);
      case 'Literal': {
        const value = cellOf(node.value);
        if (value === undefined) throw this.unknown(node);
        return () => value;
      }
      case 'Identifier':
      case 'MemberExpression': {
        const name = this.nameOf(node);
        const problem = this.judge?.(name);
        if (problem) throw this.errorAt(node.start, problem);
        return (valueOf) => cellOf(valueOf(name));
      }
      case 'UnaryExpression':
        return this.apply(UNARY, node.operator, node, [node.argument]);
      case 'BinaryExpression':
        this.refuseAmbiguity(node);
        return this.apply(BINARY, node.operator, node, [node.left, node.right]);
      case 'CallExpression':
        return this.call(node);
      case 'LogicalExpression': {
        if (node.operator === '??') throw this.unknown(node);
        const [left, right] = [node.left, node.right].map((side) =>
          this.apply({ is: Boolean }, 'is', side, [side]),
        );
        const undecided = node.operator === '&&';
        return (valueOf) => {
          const first = left!(valueOf);
          return first === undecided ? right!(valueOf) : first;
        };
      }
      case 'ConditionalExpression': {
        const [test, yes, no] = [node.test, node.consequent, node.alternate].map((part) =>
          this.compile(part),
        );
        return (valueOf) => {
          const holds = test!(valueOf);
          if (holds === undefined) return undefined;
          return holds ? yes!(valueOf) : no!(valueOf);
        };
      }
      case 'AssignmentExpression':
        throw this.errorAt(node.left.end, 'Write == to compare.');
      case 'SequenceExpression':
        throw this.errorAt(
          node.expressions[0]!.end,
          'A comma only parts the values of min or max. The decimal separator is a point.',
        );
      default:
        throw this.unknown(node);
    }
  }

  private apply(
    operations: typeof BINARY,
    name: string,
    node: AnyNode,
    operands: readonly AnyNode[],
  ): Formula {
    const operate = operations[name];
    if (!operate)
      throw this.errorAt(
        node.start,
        `There is no operator ${name}. Use ${Object.keys(BINARY).join(' ')} && || ! or ?:`,
      );
    const parts = operands.map((operand) => this.compile(operand));
    return (valueOf) => {
      const values = parts.map((part) => part(valueOf));
      return values.includes(undefined) ? undefined : cellOf(operate(...(values as Value[])));
    };
  }

  private call(node: CallExpression): Formula {
    const name = this.nameOf(node.callee);
    if (!Object.hasOwn(FUNCTIONS, name))
      throw this.errorAt(
        node.start,
        `There is no function ${name}. ${suggestName(name, Object.keys(FUNCTIONS))}`,
      );
    const { length } = node.arguments;
    const takesMany = name === 'min' || name === 'max';
    if (takesMany ? length === 0 : length !== 1)
      throw this.errorAt(node.start, `${name} takes ${takesMany ? 'at least ' : ''}one value.`);
    return this.apply(FUNCTIONS, name, node, node.arguments);
  }

  /** JavaScript's grammar reads these otherwise than mathematics or Python. */
  private refuseAmbiguity({ operator, left }: BinaryExpression): void {
    if (!(operator in COMPARISONS)) return;
    if (left.type === 'BinaryExpression' && left.operator in COMPARISONS)
      throw this.errorAt(left.start, 'Join two comparisons with &&.');
    if (left.type === 'UnaryExpression' && left.operator === '!')
      throw this.errorAt(left.start, 'Put what is denied in parentheses.');
  }

  /** `monsters.ghoul.attack.max`, or `bestiary["giant-rat"].threat`. */
  private nameOf(node: AnyNode): string {
    if (node.type === 'Identifier') return node.name;
    if (node.type !== 'MemberExpression') throw this.unknown(node);
    const { object, property, computed } = node;
    if (computed !== (property.type === 'Literal')) throw this.unknown(property);
    return `${this.nameOf(object)}.${property.type === 'Literal' ? String(property.value) : this.nameOf(property)}`;
  }

  private unknown({ start }: AnyNode): ExpressionError {
    return this.errorAt(
      start,
      'An expression has only names, numbers, quoted text, operators and functions.',
    );
  }
}

/** Empty text is an empty cell. */
function cellOf(value: unknown): Value | undefined {
  if (typeof value === 'number') return Number.isFinite(value) ? value : undefined;
  return typeof value === 'boolean' || (typeof value === 'string' && value !== '') ? value : undefined;
}

import { printable, suggestName } from '@sims/core/internal';
import type { AnyNode, BinaryExpression, CallExpression, UnaryExpression } from 'acorn';
import { invalidPlan } from '../plan/errors';
import type { Value } from '../plan/values';
import { BINARY, COMPARISONS, FUNCTIONS, UNARY } from './operations';
import { OVER_TIME, type Phase, type Tracker } from './over-time';
import { ExpressionError, parseExpression, type ParsedExpression } from './parse-expression';

const STARTS_WITH_OPERATOR = /^\s*(?:[-+*/%^<>=]|!=)/;

/** What a formula reads of one run. */
export interface Scope {
  readonly read: (name: string) => unknown;
  /** One for each of the metric's `watches`. */
  readonly trackers: readonly Tracker[];
  readonly phase: Phase;
}

/** Gives nothing where a name has no value, or a part is no finite number. */
export type Formula = (scope: Scope) => Value | undefined;

/** A call of a function over time. Its tracker must be given the operands' values at every step. */
interface Watch {
  readonly startTracker: () => Tracker;
  readonly operands: readonly Formula[];
}

export interface CompiledMetric {
  readonly formula: Formula;
  /** An inner call comes before the one that holds it. */
  readonly watches: readonly Watch[];
}

/** What the expressions of a new plan are held to. Those of a stored one go on as they began. */
export interface Checks {
  readonly hasSteps: boolean;
  readonly problemWith: (name: string) => string | undefined;
}

/**
 * A derived metric. It is made of the few operations in `operations.ts` and `over-time.ts`, and no part of the text
 * is ever run. Throws `INVALID_PLAN`.
 */
export function compileMetric(name: string, text: string, checks?: Checks): CompiledMetric {
  try {
    const parsed = parseExpression(text);
    const compiler = new Compiler(parsed, checks);
    return { formula: compiler.compile(parsed.tree), watches: compiler.watches };
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    throw invalidPlan(
      `The metric ${name}, at character ${error.offset + 1} of "${printable(text)}": ${error.message}`,
    );
  }
}

class Compiler {
  readonly watches: Watch[] = [];

  constructor(
    private readonly parsed: ParsedExpression,
    private readonly checks: Checks | undefined,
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
        const problem = this.checks?.problemWith(name);
        if (problem) throw this.errorAt(node.start, problem);
        return ({ read }) => cellOf(read(name));
      }
      case 'UnaryExpression':
        if (this.checks && node.operator === '!') this.refuseLooseDenial(node);
        return this.apply(UNARY, node.operator, node, [node.argument]);
      case 'BinaryExpression':
        this.refuseChain(node);
        return this.apply(BINARY, node.operator, node, [node.left, node.right]);
      case 'CallExpression':
        return this.call(node);
      case 'LogicalExpression': {
        if (node.operator === '??') throw this.unknown(node);
        const [left, right] = [node.left, node.right].map((side) =>
          this.apply({ is: Boolean }, 'is', side, [side]),
        );
        const undecided = node.operator === '&&';
        return (scope) => {
          const first = left!(scope);
          return first === undecided ? right!(scope) : first;
        };
      }
      case 'ConditionalExpression': {
        const [test, yes, no] = [node.test, node.consequent, node.alternate].map((part) =>
          this.compile(part),
        );
        return (scope) => {
          const holds = test!(scope);
          if (holds === undefined) return undefined;
          return holds ? yes!(scope) : no!(scope);
        };
      }
      case 'AssignmentExpression':
        throw this.errorAt(node.left.end, 'Write == to compare.');
      case 'SequenceExpression':
        throw this.errorAt(
          node.expressions[0]!.end,
          'A comma only parts the values of a function. The decimal separator is a point.',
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
    return (scope) => {
      const values = parts.map((part) => part(scope));
      return values.includes(undefined) ? undefined : cellOf(operate(...(values as Value[])));
    };
  }

  private call(node: CallExpression): Formula {
    const name = this.nameOf(node.callee);
    const isOverTime = Object.hasOwn(OVER_TIME, name);
    if (!isOverTime && !Object.hasOwn(FUNCTIONS, name)) {
      const advice = suggestName(name, Object.keys({ ...FUNCTIONS, ...OVER_TIME }));
      throw this.errorAt(node.start, `There is no function ${name}. ${advice}`);
    }
    const problem = this.problemWithCall(name, node.arguments);
    if (problem) throw this.errorAt(node.start, problem);
    if (!isOverTime) return this.apply(FUNCTIONS, name, node, node.arguments);

    if (this.checks?.hasSteps === false)
      throw this.errorAt(
        node.start,
        `A plain function has no steps for ${name}. Make it a generator that yields its metrics at each step.`,
      );
    const operands = node.arguments.map((operand) => this.compile(operand));
    const index = this.watches.length;
    this.watches.push({ startTracker: OVER_TIME[name]!, operands });
    return ({ trackers, phase }) => cellOf(trackers[index]!.value(phase));
  }

  private problemWithCall(name: string, operands: readonly AnyNode[]): string | undefined {
    const { length } = operands;
    if (name === 'min' || name === 'max') {
      if (length >= (this.checks ? 2 : 1)) return undefined;
      const overTime =
        name === 'max' ? 'highest value over a run, write peak' : 'least value over a run, write lowest';
      return `${name} takes two values or more. For the ${overTime}(x).`;
    }
    if (name !== 'at') return length === 1 ? undefined : `${name} takes one value.`;
    if (length !== 2) return 'at takes a value and a step.';
    const step = Number(this.parsed.textOf(operands[1]!.start, operands[1]!.end));
    return step < 0 || step % 1 > 0 ? 'A step is a whole number of 0 or more.' : undefined;
  }

  /** JavaScript's grammar reads `1 < a < 3` otherwise than mathematics or Python. */
  private refuseChain({ operator, left }: BinaryExpression): void {
    if (operator in COMPARISONS && left.type === 'BinaryExpression' && left.operator in COMPARISONS)
      throw this.errorAt(left.start, 'Join two comparisons with &&.');
  }

  /** In `not a - b > 2`, JavaScript denies only `a`, where Python and R deny all of it. */
  private refuseLooseDenial({ start, end }: UnaryExpression): void {
    if (STARTS_WITH_OPERATOR.test(this.parsed.textOf(end)))
      throw this.errorAt(start, 'Put the denial in parentheses: not (a > b), or (not a) * b.');
  }

  /** `monsters.ghoul.attack.max`, or `bestiary["giant-rat"].threat`. */
  private nameOf(node: AnyNode): string {
    if (node.type === 'Identifier') return this.parsed.textOf(node.start, node.end);
    if (node.type !== 'MemberExpression') throw this.unknown(node);
    const { object, property, computed } = node;
    if (computed !== (property.type === 'Literal')) throw this.unknown(property);
    return `${this.nameOf(object)}.${property.type === 'Literal' ? String(property.value) : this.nameOf(property)}`;
  }

  private errorAt(position: number, problem: string): ExpressionError {
    return this.parsed.errorAt(position, problem);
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

import type { ParamProblem, ParamSpec } from './spec';

/** A spec that also carries the type of its value. */
export type Param<Value> = ParamSpec & { readonly '~value'?: { readonly type: Value } };

export type ParamFields = Readonly<Record<string, Param<unknown>>>;

type ValueOf<Field extends Param<unknown>> = NonNullable<Field['~value']>['type'];

/** The complete values of a set of parameters. */
export type ParamsOf<Fields extends ParamFields> = { readonly [Name in keyof Fields]: ValueOf<Fields[Name]> };

type Part<Value> = Value extends readonly (infer Item)[]
  ? readonly Part<Item>[]
  : Value extends object
    ? { readonly [Name in keyof Value]?: Part<Value[Name]> }
    : Value;

/** Any part of a model's parameters, nested or by dotted name. */
export type ParamOverrides<Params> = Part<Params> & Readonly<Record<`${string}.${string}`, unknown>>;

interface Options<Value> {
  /** Without one, a value must be given. */
  readonly default?: Value;
  /** A rule that a range cannot express. */
  readonly check?: (value: Value) => ParamProblem | undefined;
}

interface NumberOptions extends Options<number> {
  /** Inclusive. */
  readonly min?: number;
  /** Inclusive. */
  readonly max?: number;
  /** Also reads `50%`, as 50. */
  readonly percent?: boolean;
}

interface Length {
  readonly minLength?: number;
  readonly maxLength?: number;
}

interface Nested<Value> {
  /** Laid over the defaults of the parts. */
  readonly default?: Part<Value>;
  readonly check?: (value: Value) => ParamProblem | undefined;
}

/** Builds a model's parameters. Each takes its meaning first: one line of help. */
export const param = {
  integer(meaning: string, options: NumberOptions = {}): Param<number> {
    return { kind: 'integer', meaning, ...options };
  },

  number(meaning: string, options: NumberOptions = {}): Param<number> {
    return { kind: 'number', meaning, ...options };
  },

  boolean(meaning: string, options: Options<boolean> = {}): Param<boolean> {
    return { kind: 'boolean', meaning, ...options };
  },

  text(meaning: string, options: Options<string> & Pick<Length, 'maxLength'> = {}): Param<string> {
    return { kind: 'text', meaning, ...options };
  },

  /** One of a few words, in any letter case. */
  choice<const Choice extends string>(
    meaning: string,
    choices: readonly Choice[],
    options: Options<NoInfer<Choice>> = {},
  ): Param<Choice> {
    return { kind: 'choice', meaning, choices, ...options };
  },

  /** An override replaces the whole list. */
  list<Item>(
    meaning: string,
    item: Param<Item>,
    options: Nested<readonly NoInfer<Item>[]> & Length = {},
  ): Param<readonly Item[]> {
    return { kind: 'list', meaning, item, ...options };
  },

  /** Fixed names. An override replaces only the parts that it names. */
  group<Fields extends ParamFields>(
    meaning: string,
    fields: Fields,
    options: Nested<ParamsOf<NoInfer<Fields>>> = {},
  ): Param<ParamsOf<Fields>> {
    return { kind: 'group', meaning, fields, ...options };
  },

  /** Kinds of something, by name. Unless `names` closes it, a complete entry under a new name adds a kind. */
  table<Entry>(
    meaning: string,
    entry: Param<Entry>,
    options: Nested<Readonly<Record<string, NoInfer<Entry>>>> & { readonly names?: readonly string[] } = {},
  ): Param<Readonly<Record<string, Entry>>> {
    return { kind: 'table', meaning, entry, ...options };
  },

  /** May be `null`, which is its default unless it has another. */
  nullable<Value>(spec: Param<Value>): Param<Value | null> {
    return { default: null, ...spec, nullable: true };
  },

  /** May be left out, and then has no value. */
  optional<Value>(spec: Param<Value>): Param<Value | undefined> {
    return { ...spec, optional: true };
  },
};

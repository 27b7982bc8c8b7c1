import type { ParamProblem, ParamSpec, TableSpec, TextSpec } from './spec';

/** A spec that also carries the type of its value. */
export type Param<Value> = ParamSpec & { readonly '~value'?: { readonly type: Value } };

/** The parameters of a group, by name. */
export type ParamFields = Readonly<Record<string, Param<unknown>>>;

/** The type of a parameter's value. */
export type ParamValue<Field extends Param<unknown>> = NonNullable<Field['~value']>['type'];

/** The complete values of a set of parameters. */
export type ParamsOf<Fields extends ParamFields> = {
  readonly [Name in keyof Fields]: ParamValue<Fields[Name]>;
};

/** A spec for each of some parameters: the reverse of `ParamsOf`. */
export type FieldsOf<Params> = { readonly [Name in keyof Params]-?: Param<Params[Name]> };

/** A value with any of its parts left out, at any depth. */
export type PartOf<Value> = Value extends readonly (infer Item)[]
  ? readonly PartOf<Item>[]
  : Value extends object
    ? { readonly [Name in keyof Value]?: PartOf<Value[Name]> }
    : Value;

/** Any part of a model's parameters, nested or by dotted name. */
export type ParamOverrides<Params> = PartOf<Params> & Readonly<Record<`${string}.${string}`, unknown>>;

/** For a parameter that is one value. */
export interface ParamOptions<Value> {
  /** Without one, a value must be given. */
  readonly default?: Value;
  /** A rule that a range cannot express. */
  readonly check?: (value: Value) => ParamProblem | undefined;
}

/** For `param.integer` and `param.number`. */
export interface NumberOptions extends ParamOptions<number> {
  /** Inclusive. */
  readonly min?: number;
  /** Inclusive. */
  readonly max?: number;
  /** Also reads `50%`, as 50. */
  readonly percent?: boolean;
}

/** Bounds on a length, both inclusive. */
export interface LengthOptions {
  readonly minLength?: number;
  readonly maxLength?: number;
}

/** For a parameter that has parts: a group or a table. */
export interface NestedOptions<Value> {
  /** Laid over the defaults of the parts. */
  readonly default?: PartOf<Value>;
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

  boolean(meaning: string, options: ParamOptions<boolean> = {}): Param<boolean> {
    return { kind: 'boolean', meaning, ...options };
  },

  text(
    meaning: string,
    options: ParamOptions<string> & Pick<TextSpec, 'maxLength' | 'namesFrom'> = {},
  ): Param<string> {
    return { kind: 'text', meaning, ...options };
  },

  /** One of a few words, in any letter case. */
  choice<const Choice extends string>(
    meaning: string,
    choices: readonly Choice[],
    options: ParamOptions<NoInfer<Choice>> = {},
  ): Param<Choice> {
    return { kind: 'choice', meaning, choices, ...options };
  },

  /** An override replaces the whole list. */
  list<Item>(
    meaning: string,
    item: Param<Item>,
    options: NestedOptions<readonly NoInfer<Item>[]> & LengthOptions = {},
  ): Param<readonly Item[]> {
    return { kind: 'list', meaning, item, ...options };
  },

  /** Fixed names. An override replaces only the parts that it names. */
  group<Fields extends ParamFields>(
    meaning: string,
    fields: Fields,
    options: NestedOptions<ParamsOf<NoInfer<Fields>>> = {},
  ): Param<ParamsOf<Fields>> {
    return { kind: 'group', meaning, fields, ...options };
  },

  /** Kinds of something, by name. Unless `names` closes it, a complete entry under a new name adds a kind. */
  table<Entry>(
    meaning: string,
    entry: Param<Entry>,
    options: NestedOptions<Readonly<Record<string, NoInfer<Entry>>>> &
      Pick<TableSpec, 'names' | 'ordered' | 'namesFrom'> = {},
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

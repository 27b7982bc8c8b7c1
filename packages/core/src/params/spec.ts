import { matchName } from '../text';

/** Why a value that has the right shape is still refused. */
export interface ParamProblem {
  /** The dotted name of the part at fault, from the checked value down. */
  readonly at?: string;
  /** Follows the name: `must not be above maxAge (60).` */
  readonly problem: string;
}

/** What every kind of parameter says of itself. */
export interface BaseSpec {
  /** One line of help. */
  readonly meaning: string;
  /** Without one, a value must be given, unless the parameter is optional. */
  readonly default?: unknown;
  readonly nullable?: boolean;
  readonly optional?: boolean;
  /** Runs once the value and all of its parts are valid on their own. */
  readonly check?: (value: never) => ParamProblem | undefined;
}

/** What `param.integer` and `param.number` make. */
export interface NumberSpec extends BaseSpec {
  readonly kind: 'integer' | 'number';
  /** Inclusive. */
  readonly min?: number;
  /** Inclusive. */
  readonly max?: number;
  /** A percentage may be written with its sign: `50%` is 50. */
  readonly percent?: boolean;
}

/** What `param.boolean` makes. */
export interface BooleanSpec extends BaseSpec {
  readonly kind: 'boolean';
}

/** What `param.text` makes. */
export interface TextSpec extends BaseSpec {
  readonly kind: 'text';
  readonly maxLength?: number;
  /** The dotted name of a table. A form offers its names as the text; only a `check` insists on them. */
  readonly namesFrom?: string;
}

/** What `param.choice` makes. */
export interface ChoiceSpec extends BaseSpec {
  readonly kind: 'choice';
  readonly choices: readonly string[];
}

/** What `param.list` makes. */
export interface ListSpec extends BaseSpec {
  readonly kind: 'list';
  readonly item: ParamSpec;
  readonly minLength?: number;
  readonly maxLength?: number;
}

/** Fixed names, each with a spec of its own. */
export interface GroupSpec extends BaseSpec {
  readonly kind: 'group';
  readonly fields: Readonly<Record<string, ParamSpec>>;
}

/** Kinds of something, by name, all with one spec. Their names match in any letter case. */
export interface TableSpec extends BaseSpec {
  readonly kind: 'table';
  readonly entry: ParamSpec;
  /** The only names allowed. Without it, a complete entry under a new name adds a kind. */
  readonly names?: readonly string[];
  /** Keeps new entries in the order in which they were written. Otherwise they are sorted by name. */
  readonly ordered?: boolean;
  /** The dotted name of another table. A form offers its names for new entries; only a `check` insists on them. */
  readonly namesFrom?: string;
}

/** A parameter as plain data: the one source of its default, range, help and validation. */
export type ParamSpec = NumberSpec | BooleanSpec | TextSpec | ChoiceSpec | ListSpec | GroupSpec | TableSpec;

export type Table = Readonly<Record<string, unknown>>;

export function isTable(value: unknown): value is Table {
  return Object.prototype.toString.call(value) === '[object Object]';
}

/** The value under one of a table's own names, so that `constructor` is a name like any other. */
export function ownValue(table: unknown, name: string): unknown {
  return isTable(table) && Object.hasOwn(table, name) ? table[name] : undefined;
}

export function joinName(parent: string, name: string | number): string {
  return parent === '' ? String(name) : `${parent}.${name}`;
}

/** The spec that a dotted name leads to, if any. */
export function findSpec(root: ParamSpec, name: string): ParamSpec | undefined {
  return name.split('.').reduce<ParamSpec | undefined>((spec, part) => {
    if (spec?.kind === 'group') return ownValue(spec.fields, part) as ParamSpec | undefined;
    return spec?.kind === 'table' && (!spec.names || matchName(part, spec.names)) ? spec.entry : undefined;
  }, root);
}

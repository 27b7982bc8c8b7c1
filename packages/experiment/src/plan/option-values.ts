// What is made from the table of options.
import { invalidArgument, quote } from '@sims/core/internal';
import { invalidPlan } from './errors';
import type { OptionType } from './option-types';
import { OPTIONS, type CommandName, type Option } from './options';
import { isTable, type Named } from './values';

type Table = typeof OPTIONS;
type Scope = Option['scope'];

/** The values of some options, by their names. */
export type OptionValues = {
  readonly [Name in keyof Table]?: Table[Name]['type'] extends OptionType<infer Parsed> ? Parsed : never;
};

type NamesWhere<Match> = { [Name in keyof Table]: Table[Name] extends Match ? Name : never }[keyof Table];

/** The options of some scopes. With `Command`, only those that it takes. */
export type OptionsIn<Scopes extends Scope, Command extends CommandName = never> = Pick<
  OptionValues,
  NamesWhere<{ scope: Scopes; help: Record<Command, string> }>
>;

/** The rows of the table, or those that a command takes. */
export function optionsOf(command?: CommandName): [name: keyof Table, option: Option][] {
  const all = Object.entries(OPTIONS) as [keyof Table, Option][];
  return all.filter(([, { help }]) => command === undefined || command in help);
}

/** Those of `values` that are given, and are options of some scopes. */
export function pickOptions<Scopes extends Scope, Command extends CommandName = never>(
  values: object,
  scopes: readonly Scopes[],
  command?: Command,
): OptionsIn<Scopes, Command> {
  const picked = optionsOf(command)
    .filter(([, { scope }]) => scopes.some((wanted) => wanted === scope))
    .map(([name]) => [name, (values as Named)[name]])
    .filter(([, value]) => value !== undefined && value !== null);
  return Object.fromEntries(picked) as OptionsIn<Scopes, Command>;
}

/** Throws `INVALID_PLAN` if one of `values` breaks the rule of its option. */
export function checkOptions(values: OptionValues): void {
  for (const [name, { type }] of optionsOf()) {
    const value = values[name];
    if (value !== undefined && !type.holds(value))
      throw invalidPlan(
        `${name} must be ${type.rule}, not ${isTable(value) ? JSON.stringify(value) : quote(value)}.`,
      );
  }
}

/** The value that a text gives an option. `label` names the option in an error. Throws `INVALID_ARGUMENT`. */
export function parseOption({ type }: Option, text: string, label: string): unknown {
  const value = type.parse(text);
  if (type.holds(value)) return value;
  const advice = type.adviceOn?.(text) ?? '';
  throw invalidArgument(`${label} must be ${type.rule}, not ${quote(text)}. ${advice}`.trimEnd());
}

/** `--max-steps` for `maxSteps`. */
export function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
}

/** The words of a command line that give these values. */
export function optionWords(values: OptionValues, command: CommandName): string[] {
  return optionsOf(command).flatMap(([name, { type, argument }]) => {
    const value = values[name];
    if (value === undefined || value === false) return [];
    if (argument === undefined) return [flagOf(name)];
    const items: unknown[] = [value].flat();
    return items.flatMap((item) => [flagOf(name), type.format?.(item) ?? String(item)]);
  });
}

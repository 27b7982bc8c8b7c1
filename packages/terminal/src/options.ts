import { invalidArgument } from '@sims/core/internal';
import type { Command } from 'commander';

/** Adds `--seed`, `--config` and `--set`. */
export function addParamOptions(command: Command): Command {
  return addSetOptions(command.option('--seed <seed>', 'any text or number; a fresh one unless given'));
}

/** Adds `--config` and `--set`. */
export function addSetOptions(command: Command): Command {
  return command
    .option('--config <file>', 'parameters, as YAML or JSON')
    .option('--set <name=value>', 'one parameter, by dotted name; repeatable', repeatable);
}

export function repeatable(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** Refuses what the parser would drop or swallow: a second value for one option, and an option taken for a value. */
export function guardOptions(commands: readonly Command[]): void {
  const given = new Map<string, unknown>();
  for (const command of commands) {
    for (const option of command.options.filter(({ required, optional }) => required || optional)) {
      const flag = `--${option.name()}`;
      command.on(`option:${option.name()}`, (value: unknown) => {
        if (command.options.some(({ long }) => long === value))
          throw invalidArgument(`${flag} needs a value before ${String(value)}.`);
        if (option.parseArg !== repeatable && given.has(flag) && given.get(flag) !== value)
          throw invalidArgument(`${flag} is given twice, and can be given only once.`);
        given.set(flag, value);
      });
    }
  }
}

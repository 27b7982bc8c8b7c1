import {
  flagOf,
  optionsOf,
  parseOption,
  type CommandName,
  type OptionValues,
} from '@sims/experiment/internal';
import { addParamOptions, repeatable, type ParamOptions } from '@sims/terminal';
import { Command } from 'commander';
import { addQueueOption } from './queue';

/** All that a command line can give. Each command has only some of it. */
export interface CommandOptions extends OptionValues, ParamOptions {
  readonly vary?: readonly string[];
  readonly seed?: string;
  /** `true` is the option without an address. */
  readonly queue?: string | true;
  readonly json?: boolean;
}

const TAKES_PARAMS: readonly CommandName[] = ['run', 'classic', 'sensitivity', 'tune', 'fit'];
const TAKES_QUEUE: readonly CommandName[] = [
  'run',
  'extend',
  'resume',
  'worker',
  'sensitivity',
  'tune',
  'fit',
];

/** A command that takes a model or a plan file. */
export function modelCommand(name: CommandName): Command {
  return new Command(name).argument(
    '<model>',
    'halloween, maze, rpg, zombie, your own module, or a plan as .yaml or .json',
  );
}

/** Gives a command its rows of the table of options, and the few options that no plan has. */
export function addOptions(command: Command, name = command.name() as CommandName): Command {
  for (const [key, option] of optionsOf(name)) {
    const { type, argument, help } = option;
    const flag = flagOf(key);
    if (argument === undefined) command.option(flag, help[name]);
    else if (type.isList) command.option(`${flag} ${argument}`, help[name]!, repeatable);
    else command.option(`${flag} ${argument}`, help[name]!, (text) => parseOption(option, text, flag));
  }
  if (TAKES_PARAMS.includes(name)) addParamOptions(command);
  if (TAKES_QUEUE.includes(name)) addQueueOption(command);
  if (name !== 'worker') command.option('--json', 'print one JSON object and nothing else');
  return command;
}

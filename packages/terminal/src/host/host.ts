import type { Command } from 'commander';
import { isatty } from 'node:tty';
import { runProgram, stdout } from '..';
import { chooseFromMenu } from './menu';
import { paramsCommand } from './params-command';
import { playCommand, shelfCommand } from './play-command';
import { replayCommand } from './replay-command';
import type { Shelf } from './shelf';
import { webCommand } from './web-command';

/** Gives a program a command for each model on its shelf, and those that take any model. Then runs it. */
export async function runHost(program: Command, shelf: Shelf): Promise<void> {
  const general = [playCommand(shelf), replayCommand(shelf), paramsCommand(shelf), webCommand(shelf)];
  // A model's command is made from its show, so only the one that is asked for is loaded.
  const asked = process.argv[2] ?? '';
  const isKnown = shelf.some(({ id }) => id === asked) || general.some((command) => command.name() === asked);
  const own = await Promise.all(shelf.filter(({ id }) => !isKnown || id === asked).map(shelfCommand));
  for (const command of [...own, ...general]) program.enablePositionalOptions().addCommand(command);

  if (process.argv.length === 2)
    process.argv.push(...(isatty(0) && stdout.isTerminal ? await chooseFromMenu(shelf) : ['--help']));
  if (process.argv.length > 2) await runProgram(program);
}

import type { Command } from 'commander';
import { isatty } from 'node:tty';
import { EXIT } from '../exit-status';
import { connect, type Io } from '../io';
import { runProgram } from '../run-program';
import { chooseFromMenu } from './menu';
import { paramsCommand } from './params-command';
import { playCommand, shelfCommand } from './play-command';
import { replayCommand } from './replay-command';
import type { Shelf } from './shelf';
import { webCommand } from './web-command';

/** Gives a program a command for each model on its shelf, and those that take any model. Then runs it. */
export async function runHost(
  program: Command,
  shelf: Shelf,
  argv: readonly string[],
  io: Io,
): Promise<number> {
  const words = argv.length > 0 ? argv : await wordsWithoutArguments(shelf, io);
  const [asked] = words;
  if (asked === undefined) return EXIT.done;

  const general = [playCommand(shelf), replayCommand(shelf), paramsCommand(shelf), webCommand(shelf)];
  // A model's command is made from its show, so only the one that is asked for is loaded.
  const isKnown = shelf.some(({ id }) => id === asked) || general.some((command) => command.name() === asked);
  const own = await Promise.all(shelf.filter(({ id }) => !isKnown || id === asked).map(shelfCommand));
  for (const command of [...own, ...general]) program.enablePositionalOptions().addCommand(command);
  return runProgram(program, words, io);
}

/** A person gets the menu, and a script the help. */
async function wordsWithoutArguments(shelf: Shelf, io: Io): Promise<string[]> {
  if (!isatty(io.stdin) || !isatty(io.stdout)) return ['--help'];
  await connect(io);
  return chooseFromMenu(shelf);
}

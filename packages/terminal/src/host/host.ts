import type { Command } from 'commander';
import { isatty } from 'node:tty';
import { EXIT } from '../exit-status';
import { connect, type Io } from '../io';
import { runProgram } from '../run-program';
import { envCommand } from './env-command';
import { chooseFromMenu } from './menu';
import { paramsCommand } from './params-command';
import { playCommand, stockCommand } from './play-command';
import { replayCommand } from './replay-command';
import type { StockModels } from './stock-models';
import { webCommand } from './web-command';

/** Gives a program a command for each stock model, and those that take any model. Then runs it. */
export async function runHost(
  program: Command,
  stock: StockModels,
  argv: readonly string[],
  io: Io,
): Promise<number> {
  const words = argv.length > 0 ? argv : await wordsWithoutArguments(stock, io);
  const [asked] = words;
  if (asked === undefined) return EXIT.done;

  const general = [playCommand, replayCommand, paramsCommand, webCommand, envCommand].map((make) =>
    make(stock),
  );
  // A model's command is made from its show, so only the one that is asked for is loaded.
  const isKnown = stock.some(({ id }) => id === asked) || general.some((command) => command.name() === asked);
  const own = await Promise.all(stock.filter(({ id }) => !isKnown || id === asked).map(stockCommand));
  for (const command of [...own, ...general]) program.enablePositionalOptions().addCommand(command);
  return runProgram(program, words, io);
}

/** A person gets the menu, and a script the help. */
async function wordsWithoutArguments(stock: StockModels, io: Io): Promise<string[]> {
  if (!isatty(io.stdin) || !isatty(io.stdout)) return ['--help'];
  await connect(io);
  return chooseFromMenu(stock);
}

import { messageOf, printable } from '@sims/core/internal';
import { CommanderError, type Command } from 'commander';
import { inspect } from 'node:util';
import { EXIT, exitStatusOf } from './exit-status';
import { guardOptions } from './options';
import { stderr, stdout } from './output';

/** Parses the command line and runs it. Whatever goes wrong becomes a line or two, and an exit status. */
export async function runProgram(program: Command): Promise<void> {
  const asked = { debug: false };
  for (const command of withSubcommands(program)) {
    command
      .option('--debug', 'show the stack trace of an error')
      .on('option:debug', () => (asked.debug = true))
      .exitOverride()
      .configureOutput({
        writeOut: (text) => stdout.write(text),
        writeErr: (text) => stderr.write(text),
        outputError: (text) => stderr.lines(withoutPasswords(text).trimEnd().split('\n').map(printable)),
      });
  }
  guardOptions(withSubcommands(program));
  try {
    await program.parseAsync();
    stdout.flush();
  } catch (error) {
    process.exitCode = reportError(error, asked.debug);
  }
}

/** Tells an error, and gives the exit status that it calls for. */
export function reportError(error: unknown, debug: boolean): number {
  try {
    stdout.flush();
  } catch {
    // The first error is the one to tell.
  }
  // Commander has already printed its message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  stderr.line(withoutPasswords(debug ? inspect(error) : `error: ${printable(messageOf(error))}`));
  return exitStatusOf(error);
}

/** A misplaced address gets repeated in the error about it. */
function withoutPasswords(text: string): string {
  return text.replace(/(rediss?:\/+)\S*@/gi, '$1');
}

function withSubcommands(command: Command): Command[] {
  return [command, ...command.commands.flatMap(withSubcommands)];
}

import { messageOf, printable } from '@sims/core/internal';
import { placeInUsersCode } from '@sims/files';
import { CommanderError, type Command } from 'commander';
import { inspect } from 'node:util';
import { EXIT, exitStatusOf, ReportedFailure } from './exit-status';
import { connect, stderr, stdout, type Io } from './io';
import { guardOptions } from './options';

/** Parses the command line and runs it. Whatever goes wrong becomes a line or two. Gives the exit status. */
export async function runProgram(program: Command, argv: readonly string[], io: Io): Promise<number> {
  await connect(io);
  const asked = { debug: false };
  for (const command of withSubcommands(program)) {
    command
      .option('--debug', 'show the stack trace of an error')
      .on('option:debug', () => {
        asked.debug = true;
      })
      .exitOverride()
      .configureOutput({
        writeOut: (text) => stdout.write(text),
        writeErr: (text) => stderr.write(text),
        outputError: (text) => stderr.lines(withoutPasswords(text).trimEnd().split('\n').map(printable)),
      });
  }
  guardOptions(withSubcommands(program));
  try {
    await program.parseAsync(argv, { from: 'user' });
    stdout.flush();
    return EXIT.done;
  } catch (error) {
    return reportError(error, asked.debug);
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
  if (error instanceof ReportedFailure) return error.status;
  const text = debug ? inspect(error) : `error: ${printable(messageOf(error) + placeInUsersCode(error))}`;
  stderr.line(withoutPasswords(text));
  return exitStatusOf(error);
}

/** A misplaced address gets repeated in the error about it. */
function withoutPasswords(text: string): string {
  return text.replace(/(rediss?:\/+)\S*@/gi, '$1');
}

function withSubcommands(command: Command): Command[] {
  return [command, ...command.commands.flatMap(withSubcommands)];
}

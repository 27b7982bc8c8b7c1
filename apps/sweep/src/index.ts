import { invalidArgument, quote, suggestName } from '@sims/core/internal';
import { lendPackagesOf } from '@sims/files';
import { runProgram, type Io } from '@sims/terminal';
import { Command } from 'commander';
import { version } from '../package.json';
import { addClassicSweep } from './commands/classic';
import { extendCommand } from './commands/extend';
import { fitCommand } from './commands/fit';
import { mergeCommand } from './commands/merge';
import { reportCommand } from './commands/report';
import { resumeCommand } from './commands/resume';
import { runCommand } from './commands/run';
import { sensitivityCommand } from './commands/sensitivity';
import { tuneCommand } from './commands/tune';
import { workerCommand } from './commands/worker';

/** `sims-sweep`, given the words after its name. Gives the exit status. */
export function main(argv: readonly string[], io: Io): Promise<number> {
  lendPackagesOf(import.meta.url);
  const commands = [
    runCommand(),
    resumeCommand(),
    extendCommand(),
    reportCommand(),
    mergeCommand(),
    workerCommand(),
    sensitivityCommand(),
    tuneCommand(),
    fitCommand(),
  ];
  const program = new Command('sims-sweep')
    .description(
      'Ask questions of a model. Without a command: the classic sweep, 410 zombie outbreaks with their plots.',
    )
    .version(version)
    .enablePositionalOptions()
    .allowExcessArguments()
    .hook('preAction', (_, chosen) => {
      const [word] = program.args;
      if (chosen === program && word !== undefined) {
        const advice = suggestName(
          word,
          commands.map((command) => command.name()),
        );
        throw invalidArgument(`There is no command ${quote(word)}. ${advice}`);
      }
      // They would be the classic sweep's, and be ignored.
      const early =
        chosen === program ? undefined : Object.keys(program.opts()).find((name) => name !== 'debug');
      if (early) throw invalidArgument(`Put --${early} after ${chosen.name()}.`);
    });
  for (const command of commands) program.addCommand(command);

  return runProgram(addClassicSweep(program), argv, io);
}

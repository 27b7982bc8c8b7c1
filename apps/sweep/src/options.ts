import { planOptionReaders } from '@sims/experiment/internal';
import type { Command } from 'commander';

export interface ConductOptions {
  readonly workers?: number;
  readonly loadTimeout?: number;
  readonly queue?: string | true;
  readonly json?: boolean;
}

export function addWorkersOption(command: Command): Command {
  return addLoadOption(
    command.option('--workers <n>', 'threads (default: one for each core)', planOptionReaders.workers),
  );
}

export function addLoadOption(command: Command): Command {
  return command.option(
    '--load-timeout <seconds>',
    'how long a module may take to load (default: 20)',
    planOptionReaders.loadTimeout,
  );
}

export function addLimitOptions(command: Command): Command {
  return command
    .option(
      '--max-steps <n>',
      'stop a run, unfinished, after this many actions (default: 1000000)',
      planOptionReaders.maxSteps,
    )
    .option('--timeout <seconds>', 'a run that takes longer fails', planOptionReaders.timeout);
}

export function addPresetOption(command: Command): Command {
  return command.option('--preset <name>', "one of the model's presets, or a file of parameters");
}

export function addJsonOption(command: Command): Command {
  return command.option('--json', 'print one JSON object and nothing else');
}

export function addOutOption(command: Command): Command {
  return command.option('--out <dir>', 'a new or empty folder (default: a new one under out/)');
}

import { SimsError } from '@sims/core';
import { wholeNumber, type ParamOptions } from '@sims/terminal';
import type { Command } from 'commander';

export interface RunOptions extends ParamOptions {
  readonly seed?: string;
  readonly json?: boolean;
  readonly quiet?: boolean;
  readonly events?: string;
  readonly save?: string;
  readonly delay?: number;
  readonly plot?: string;
  readonly frames?: string;
  readonly gif?: string;
  readonly series?: string;
  readonly policy?: string;
  readonly maxSteps?: number;
  readonly debug?: boolean;
}

/** Whether standard output tells the run as it goes. */
export function narrates({ json, quiet, events }: RunOptions): boolean {
  return !json && !quiet && events !== '-';
}

const HOUR = 3_600_000;

/** Adds the options that every run and replay has. */
export function addOutputOptions(command: Command): Command {
  return command
    .option('--json', 'print one JSON object and nothing else')
    .option('--quiet', 'print the closing summary only')
    .option('--events <file>', 'write every event as a line of JSON; - is standard output')
    .option('--save <file>', 'write a save when the program ends, however it ends')
    .option('--delay <ms>', 'wait this long between steps', wholeNumber('--delay', 0, HOUR));
}

/** Adds the options that only an outbreak has. */
export function addOutbreakOptions(command: Command): Command {
  return command
    .option('--plot <file>', 'draw the final scatter plot, as .png or .svg', pictureFile)
    .option('--frames <dir>', 'draw the start and every timestep into a folder')
    .option('--gif <file>', 'draw the run as an animated GIF')
    .option('--series <file>', 'write the populations and causes as CSV, a row a timestep');
}

function pictureFile(path: string): string {
  if (/\.(png|svg)$/i.test(path)) return path;
  throw new SimsError('INVALID_ARGUMENT', `--plot needs a file that ends in .png or .svg, not ${path}.`);
}

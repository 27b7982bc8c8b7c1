import { listOf, SimsError, type Model, type Simulation } from '@sims/core';
import { addParamOptions, interruption, LineReader, stderr, stdout, wholeNumber } from '@sims/terminal';
import { Option, type Command } from 'commander';
import { loadSaveFile } from '../load-save-file';
import { conduct } from './conduct';
import type { Presenter } from './presenter';
import { addOutputOptions, narrates, type RunOptions } from './run-options';
import { newStart, runUnattended } from './unattended';
import { LOADED_SAVE } from './used-files';

export interface GameOptions extends RunOptions {
  readonly load?: string;
}

/** Adds the options that say which game, and from which position. */
export function addPositionOptions(command: Command): Command {
  return addParamOptions(command).addOption(
    new Option('--load <file>', 'go on from a save').conflicts(['seed', 'config', 'set']),
  );
}

export function addGameOptions(command: Command): Command {
  return addOutputOptions(addPositionOptions(command))
    .option('--policy <name>', 'let random, greedy, best, search or your own module play')
    .option(
      '--max-steps <n>',
      'stop a policy after this many actions (default: 1000000)',
      wholeNumber('--max-steps', 0, 1e9),
    );
}

/** The options of a question about a game, such as `solve`, whether they stand before its name or after. */
export function questionOptions(command: Command): GameOptions {
  const game = command.parent!;
  const own = command.options.map((option) => option.attributeName());
  const foreign = game.options.filter(
    (option) =>
      !own.includes(option.attributeName()) && game.getOptionValue(option.attributeName()) !== undefined,
  );
  if (foreign.length === 0) return command.optsWithGlobals<GameOptions>();
  throw new SimsError(
    'INVALID_ARGUMENT',
    `${command.name()} does not take ${listOf(
      foreign.map(({ long }) => long!),
      'or',
    )}.`,
  );
}

export async function openGame(model: Model, options: GameOptions): Promise<Simulation> {
  if (options.load !== undefined) return loadSaveFile(options.load, [model]).run;
  return model.load(await newStart(model, options));
}

/** Plays a game by its policy, or by what is typed. `introduce` may ask a person something first, and start afresh. */
export async function playGame(
  presenter: Presenter,
  options: GameOptions,
  introduce?: (run: Simulation, input: LineReader) => Promise<Simulation>,
): Promise<void> {
  const { model } = presenter;
  const inputs = { [LOADED_SAVE]: options.load };
  if (options.policy !== undefined) {
    const start =
      options.load === undefined ? await newStart(model, options) : (await openGame(model, options)).save();
    return runUnattended(presenter, { start, options, inputs });
  }
  const run = await openGame(model, options);
  const input = new LineReader(narrates(options) ? stdout : stderr, interruption());
  try {
    await conduct({ presenter, run: (await introduce?.(run, input)) ?? run, player: input, options, inputs });
  } finally {
    input.close();
  }
}

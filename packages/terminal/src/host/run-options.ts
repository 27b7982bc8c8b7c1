import type { Model } from '@sims/core';
import { hasPlayer, invalidArgument } from '@sims/core/internal';
import { wholeNumber } from '@sims/files';
import { Option, type Command } from 'commander';
import { addParamOptions, repeatable } from '../options';
import type { ParamOptions } from '../param-sources';

export interface RunOptions extends ParamOptions {
  readonly seed?: string;
  readonly preset?: string;
  readonly load?: string;
  /** The path of the user's own model. */
  readonly module?: string;
  /** The path of the save that is being replayed. */
  readonly replayed?: string;
  /** The model's own arguments. */
  readonly positionals?: readonly string[];
  readonly name?: string;
  readonly json?: boolean;
  readonly quiet?: boolean;
  readonly highlights?: boolean;
  readonly events?: string;
  readonly save?: string;
  readonly delay?: number;
  readonly plot?: string;
  readonly frames?: string;
  readonly gif?: string;
  readonly series?: string;
  readonly agents?: string;
  /** Each is a policy, or `PLAYER=POLICY`. */
  readonly policy?: readonly string[];
  readonly maxSteps?: number;
  readonly debug?: boolean;
}

/** Whether standard output tells the run as it goes. */
export function narrates({ json, quiet, events }: RunOptions): boolean {
  return !json && !quiet && events !== '-';
}

const HOUR = 3_600_000;

export function policyOption(meaning: string): Option {
  return new Option('--policy <name>', meaning).argParser(repeatable);
}

export function presetOption(): Option {
  return new Option(
    '--preset <name>',
    "one of the model's sets of parameters, or a file of them; the rest go over it",
  );
}

/** Adds the options that say which run, and from which position. */
export function addPositionOptions(command: Command): Command {
  return addParamOptions(command)
    .addOption(presetOption())
    .addOption(
      new Option('--load <file>', 'go on from a save').conflicts(['seed', 'preset', 'config', 'set']),
    );
}

/** Adds the options that every run and replay has. */
export function addOutputOptions(command: Command): Command {
  return command
    .option('--json', 'print one JSON object and nothing else')
    .option('--quiet', 'print the closing summary only')
    .option('--events <file>', 'write every event as a line of JSON; - is standard output')
    .option('--save <file>', 'write a save when the program ends, however it ends')
    .option('--series <file>', "write the run's time series as CSV, a row a step")
    .option('--delay <ms>', 'wait this long between steps', wholeNumber('--delay', 0, HOUR));
}

/** Options that only some models have. */
interface Special {
  readonly needs: string;
  readonly suits: (model: Model) => boolean;
  readonly options: () => Option[];
}

const OF_A_GAME: readonly Special[] = [
  {
    needs: 'a player',
    suits: hasPlayer,
    options: () => [
      policyOption(
        "let one of the model's policies play, such as best, or your own module; o=search plays one side",
      ),
    ],
  },
  {
    needs: 'somebody to name',
    suits: ({ show }) => show.naming !== undefined,
    options: () => [new Option('--name <name>', "the hero's name").conflicts('load')],
  },
];

const OF_A_SHOW: readonly Special[] = [
  {
    needs: 'highlights',
    suits: (model) => model.show.highlights !== undefined && !hasPlayer(model),
    options: () => [new Option('--highlights', 'tell the run in brief').conflicts(['json', 'quiet'])],
  },
  {
    needs: 'show.agents',
    suits: ({ show }) => show.agents !== undefined,
    options: () => [new Option('--agents <file>', 'write a row of CSV for each agent at each step')],
  },
  {
    needs: 'a scene',
    suits: ({ show }) => show.scene !== undefined,
    options: () => [
      new Option('--plot <file>', 'draw the last position, as .png or .svg').argParser(pictureFile),
      new Option('--frames <dir>', 'draw the start and every step into a folder'),
      new Option('--gif <file>', 'draw the run as an animated GIF'),
    ],
  },
];

/** Adds the options of a run that suit a model, or without one, all. */
export function addSpecialOptions(command: Command, model?: Model): Command {
  add(command, OF_A_GAME, model).option(
    '--max-steps <n>',
    'stop a run that nobody types after this many actions (default: 1000000)',
    wholeNumber('--max-steps', 0, 1e9),
  );
  return addShowOptions(command, model);
}

export function addShowOptions(command: Command, model?: Model): Command {
  return add(command, OF_A_SHOW, model);
}

export function refuseUnsuited(model: Model, given: RunOptions): void {
  for (const { needs, suits, options } of [...OF_A_GAME, ...OF_A_SHOW]) {
    const option = options().find((one) => one.attributeName() in given);
    if (option && !suits(model))
      throw invalidArgument(`${option.long!} needs a model with ${needs}, and ${model.id} has none.`);
  }
}

function add(command: Command, specials: readonly Special[], model: Model | undefined): Command {
  const suited = specials.filter(({ suits }) => !model || suits(model));
  return suited
    .flatMap(({ options }) => options())
    .reduce((built, option) => built.addOption(option), command);
}

function pictureFile(path: string): string {
  if (/\.(png|svg)$/i.test(path)) return path;
  throw invalidArgument(`--plot needs a file that ends in .png or .svg, not ${path}.`);
}

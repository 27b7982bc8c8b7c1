// Every option of a sweep or a study that can be read without the model. The command line, plan files, the types and
// checks of library calls, sweep.json and the command that repeats a sweep are all made from this table.
import {
  BOOLEAN,
  PRECISION,
  SECONDS,
  SHARD,
  TEXT,
  TEXTS,
  wholeNumberFrom,
  type OptionType,
} from './option-types';

/** `classic` is `sims-sweep` without a command. */
export type CommandName =
  'run' | 'classic' | 'extend' | 'resume' | 'merge' | 'report' | 'worker' | 'sensitivity' | 'tune' | 'fit';

export interface Option {
  readonly type: OptionType<unknown>;
  /**
   * - `record`: part of a plan, and kept in its record as it was given.
   * - `plan`: part of a plan, and turned into something else for its record.
   * - `question`: what a study asks.
   * - `setting`: how the work is done, or where it goes. It changes no result.
   */
  readonly scope: 'record' | 'plan' | 'question' | 'setting';
  /** As the help shows it. A switch has none. */
  readonly argument?: string;
  /** Whether it names a file. In a plan file, that is relative to the plan. */
  readonly isPath?: true | 'perhaps';
  /** Its line of help in each command that takes it. */
  readonly help: Partial<Record<CommandName, string>>;
}

const STUDIES = ['sensitivity', 'tune', 'fit'] as const;
const WITH_PLAN = ['run', ...STUDIES] as const;
const WITH_WORKERS = [...WITH_PLAN, 'classic', 'extend', 'resume', 'worker'] as const;

function inEach<Name extends CommandName>(commands: readonly Name[], help: string): Record<Name, string> {
  return Object.fromEntries(commands.map((command) => [command, help])) as Record<Name, string>;
}

export const OPTIONS = {
  /** Runs at each point: default 1. With `precision`, the most to run: default 1,000,000. */
  replicates: {
    type: wholeNumberFrom(1),
    scope: 'record',
    argument: '<n>',
    help: {
      run: 'runs at each point (default: 1); with --precision, the most',
      classic: 'runs at each point (default: 1)',
      extend: 'runs at each point, in all',
    },
  },
  /** Gives every point the same seeds. */
  paired: {
    type: BOOLEAN,
    scope: 'record',
    help: { run: 'give every point the same seeds' },
  },
  /** Adds replicates to each point until this metric's 95% interval is within ± `halfWidth`. */
  precision: {
    type: PRECISION,
    scope: 'record',
    argument: '<metric=half-width>',
    help: { run: 'add replicates until the interval is that narrow' },
  },
  /** With `precision`, the fewest runs at a point. Default 1,000 for a number, and 50 for yes or no. */
  minReplicates: {
    type: wholeNumberFrom(2),
    scope: 'record',
    argument: '<n>',
    help: { run: 'with --precision, the fewest runs (default: 1000, or 50 for yes or no)' },
  },
  param: {
    type: TEXTS,
    scope: 'question',
    argument: '<name=low..high>',
    help: inEach(STUDIES, 'a parameter and its range, perhaps after log: or int:; repeatable'),
  },
  target: {
    type: TEXTS,
    scope: 'question',
    argument: '<metric=value>',
    help: { tune: 'a mean to reach; repeatable' },
  },
  maximize: {
    type: TEXT,
    scope: 'question',
    argument: '<metric>',
    help: { tune: 'in place of targets: make its mean the highest' },
  },
  minimize: {
    type: TEXT,
    scope: 'question',
    argument: '<metric>',
    help: { tune: 'or the lowest' },
  },
  tolerance: {
    type: TEXTS,
    scope: 'question',
    argument: '<t>',
    help: { tune: 'how near is near enough, or METRIC=T for each (default: 0.01, or 1% of the target)' },
  },
  observed: {
    type: TEXT,
    scope: 'question',
    argument: '<file>',
    isPath: true,
    help: { fit: 'the data: a column of times, and one for each metric' },
  },
  column: {
    type: TEXTS,
    scope: 'question',
    argument: '<expression=header>',
    help: { fit: 'fit a metric or an expression to a column with another name; repeatable' },
  },
  time: {
    type: TEXT,
    scope: 'question',
    argument: '<header>',
    help: { fit: 'the column of times (default: step, day, year, date or the like)' },
  },
  start: {
    type: TEXT,
    scope: 'question',
    argument: '<time>',
    help: { fit: 'the time of step 0 (default: 0, or the first year or date)' },
  },
  step: {
    type: TEXT,
    scope: 'question',
    argument: '<length>',
    help: { fit: 'the length of a step, such as 1d, 7d or 0.25' },
  },
  samples: {
    type: wholeNumberFrom(1),
    scope: 'question',
    argument: '<n>',
    help: {
      sensitivity: 'the base sample, best a power of two (default: 1024)',
      fit: 'the runs of a round (default: 2048)',
    },
  },
  /** The metrics to show. `NAME=EXPRESSION` adds one, from a run's metrics and parameters. */
  metric: {
    type: TEXTS,
    scope: 'plan',
    argument: '<name[=expression]>',
    help: {
      run: 'show only this metric, or work out a new one; repeatable',
      report: 'show only this metric; repeatable',
      sensitivity: 'a metric to explain; repeatable',
      tune: 'work out a new metric; repeatable',
      fit: 'work out a new metric, for a column; repeatable',
    },
  },
  /** Metrics to record as each run goes. */
  series: {
    type: TEXTS,
    scope: 'plan',
    argument: '<names>',
    help: { run: 'record these metrics as each run goes' },
  },
  /** The steps from one record of a series to the next. Default 1. */
  every: {
    type: wholeNumberFrom(1),
    scope: 'plan',
    argument: '<n>',
    help: { run: 'steps between the records of a series (default: 1)' },
  },
  /** Types of event to count in each run, or `TYPE.FIELD` for each value of a field. */
  count: {
    type: TEXTS,
    scope: 'plan',
    argument: '<event[.field]>',
    help: { run: 'count a type of event, or the values of its field; repeatable' },
  },
  /** Runs one of `count` fair shares of the plan. */
  shard: {
    type: SHARD,
    scope: 'record',
    argument: '<i/n>',
    help: { run: 'run one of n fair shares, to merge later' },
  },
  plots: {
    type: BOOLEAN,
    scope: 'setting',
    help: { run: "draw each run's last position, where the model has a scene" },
  },
  /** Parameters under `set`: one of `presets` or of the model's own, or the path of a config. */
  preset: {
    type: TEXT,
    scope: 'plan',
    argument: '<name>',
    isPath: 'perhaps',
    help: inEach([...WITH_PLAN, 'classic'], "one of the model's presets, or a file of parameters"),
  },
  /** A run is cut off after this many steps, and marked so. Without it, one that passes 1,000,000 fails. */
  maxSteps: {
    type: wholeNumberFrom(0),
    scope: 'record',
    argument: '<n>',
    help: inEach(WITH_PLAN, 'cut a run off after this many steps (default: it fails after 1000000)'),
  },
  /** A run that takes more seconds than this becomes an error. */
  timeout: {
    type: SECONDS,
    scope: 'record',
    argument: '<seconds>',
    help: inEach(WITH_PLAN, 'a run that takes longer fails'),
  },
  /** How many worker processes do the runs. Default: one for each core that this program may use. */
  workers: {
    type: wholeNumberFrom(1, 1024),
    scope: 'setting',
    argument: '<n>',
    help: inEach(WITH_WORKERS, 'worker processes (default: one for each core)'),
  },
  /** The seconds that a module may take to load, or to do anything else outside a run. Default 20. */
  loadTimeout: {
    type: SECONDS,
    scope: 'setting',
    argument: '<seconds>',
    help: inEach([...WITH_WORKERS, 'merge', 'report'], 'how long a module may take to load (default: 20)'),
  },
  out: {
    type: TEXT,
    scope: 'setting',
    argument: '<dir>',
    isPath: true,
    help: inEach(
      [...WITH_PLAN, 'classic', 'extend', 'merge'],
      'a new or empty folder (default: a new one under out/)',
    ),
  },
} satisfies Record<string, Option>;

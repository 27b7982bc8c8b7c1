import type { Simulation } from '@sims/core';
import { printable } from '@sims/core/internal';
import { shellCommand } from '@sims/files';
import type { RunOptions } from './run-options';

/** Says how to have the run again. A run from a save has no command but the one that loads it. */
export function closingLine(run: Simulation, options: RunOptions): string {
  const source = options.load ?? options.replayed;
  const origin =
    source === undefined
      ? `Repeat it with: ${shellCommand(repeatCommand(run, options))}`
      : `Its seed is ${shellCommand([run.seed])}, and its parameters are in ${printable(source)}`;
  return `${run.done ? '' : 'Stopped before the end. '}${origin}`;
}

/** With all that decides the run, also what was chosen from the menu or typed at a question. */
function repeatCommand(run: Simulation, options: RunOptions): string[] {
  const { module, positionals = [], preset, config, set = [], name, policy = [], maxSteps } = options;
  const given: [string, string | number | undefined][] = [
    ['--preset', preset],
    ['--config', config],
    ...set.map((assignment): [string, string] => ['--set', assignment]),
    ['--name', name],
    ...policy.map((text): [string, string] => ['--policy', text]),
    ['--max-steps', maxSteps],
    ['--seed', run.seed],
  ];
  const flags = given.flatMap(([flag, value]) => (value === undefined ? [] : [flag, String(value)]));
  const command = module === undefined ? [run.model.id] : ['play', module];
  const isTakenForOption = positionals.some((value) => value.startsWith('-'));
  return isTakenForOption
    ? ['sims', ...command, ...flags, '--', ...positionals]
    : ['sims', ...command, ...positionals, ...flags];
}

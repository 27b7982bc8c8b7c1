import { formatNumber, quote, SimsError } from '@sims/core';
import type { Command } from 'commander';

/** Adds `--seed`, `--config` and `--set`. */
export function addParamOptions(command: Command): Command {
  return command
    .option('--seed <seed>', 'any text or number; a fresh one unless given')
    .option('--config <file>', 'parameters, as YAML or JSON', onlyOnce('--config'))
    .option('--set <name=value>', 'one parameter, by dotted name; repeatable', repeatable);
}

export function repeatable(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

/** A parser for an option that takes a whole number from `min` to `max`, both inclusive. */
export function wholeNumber(option: string, min: number, max: number): (text: string) => number {
  return (text) => {
    const value = /^\d+(e\d+)?$/i.test(text.trim()) ? Number(text) : NaN;
    if (value >= min && value <= max) return value;
    const allowed = `a whole number from ${formatNumber(min)} to ${formatNumber(max)}`;
    throw new SimsError('INVALID_ARGUMENT', `${option} must be ${allowed}, not ${quote(text)}.`);
  };
}

function onlyOnce(option: string): (value: string, earlier: string | undefined) => string {
  return (value, earlier) => {
    if (earlier !== undefined) throw new SimsError('INVALID_ARGUMENT', `${option} can be given only once.`);
    return value;
  };
}

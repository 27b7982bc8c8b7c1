import type { Simulation } from '@sims/core';
import { printable } from '@sims/core/internal';
import type { MazeView } from '@sims/rpsls-maze';
import { wholeNumber } from '@sims/files';
import { stdout } from '@sims/terminal';
import { questionCommand, type StockModel } from '@sims/terminal/host';
import type { Command } from 'commander';

export function oddsCommand(entry: StockModel): Command {
  const command: Command = questionCommand('odds', entry, (game, options) =>
    printOdds(game, { ...options, detours: command.getOptionValue('detours') as number }),
  );
  return command
    .description('work out the chance of winning under best play')
    .option('--detours <k>', 'duels allowed beyond the fewest', wholeNumber('--detours', 0, 1000), 2)
    .option('--quiet', 'leave out the maze');
}

async function printOdds(
  game: Simulation,
  { json, quiet, detours }: { json?: boolean; quiet?: boolean; detours: number },
): Promise<void> {
  const { odds } = await import('@sims/rpsls-maze');
  const { oddsText, textMap } = await import('@sims/rpsls-maze/internal');
  const view = game.view() as MazeView;
  const result = odds(view, { detours });
  const title = printable(`${game.model.show.title!}, seed ${game.seed}`);
  if (json) stdout.json({ seed: game.seed, detours, winChance: result.winChance });
  else stdout.lines([title, ...(quiet ? [] : textMap(view)), oddsText(result, detours)]);
}

import type { Simulation } from '@sims/core';
import { printable } from '@sims/core/internal';
import type { HalloweenView } from '@sims/halloween';
import { wholeNumber } from '@sims/files';
import { stderr, stdout } from '@sims/terminal';
import { questionCommand, type StockModel } from '@sims/terminal/host';
import type { Command } from 'commander';

/** The search keeps what it has seen, and more would not fit in memory. */
const MOST_BUDGET = 5_000_000;

export function solveCommand(entry: StockModel): Command {
  const command: Command = questionCommand('solve', entry, (game, options) =>
    printSolution(game, { ...options, budget: command.getOptionValue('budget') as number | undefined }),
  );
  return command
    .description('work out whether the game can be won, and how')
    .option(
      '--budget <positions>',
      'the most work for the search of a shorter plan',
      wholeNumber('--budget', 0, MOST_BUDGET),
    )
    .option('--quiet', 'print only the actions, ready to pipe into the game');
}

async function printSolution(
  game: Simulation,
  { json, quiet, budget }: { json?: boolean; quiet?: boolean; budget: number | undefined },
): Promise<void> {
  const { parOf, solve } = await import('@sims/halloween');
  const { planText, textMap } = await import('@sims/halloween/internal');
  const view = game.view() as HalloweenView;
  const solution = budget === undefined ? parOf(view) : solve(view, { budget });
  const title = printable(`${game.model.show.title!}, seed ${game.seed}`);
  if (json) stdout.json({ seed: game.seed, ...solution });
  else if (quiet && solution.verdict === 'winnable') stdout.lines(solution.plan);
  else if (quiet) stderr.lines(planText(view, solution));
  else stdout.lines([title, ...textMap(view), '', ...planText(view, solution)]);
}

import { printable, type Simulation } from '@sims/core';
import type { HalloweenView } from '@sims/halloween';
import { stderr, stdout } from '@sims/terminal';
import { questionCommand, type ShelfEntry } from '@sims/terminal/host';
import type { Command } from 'commander';

export function solveCommand(entry: ShelfEntry): Command {
  return questionCommand('solve', entry, printSolution)
    .description('work out whether the game can be won, and how')
    .option('--quiet', 'print only the actions, ready to pipe into the game');
}

async function printSolution(
  game: Simulation,
  { json, quiet }: { json?: boolean; quiet?: boolean },
): Promise<void> {
  const { planText, solve, textMap } = await import('@sims/halloween');
  const view = game.view() as HalloweenView;
  const solution = solve(view);
  const title = printable(`${game.model.show.title!}, seed ${game.seed}`);
  if (json) stdout.json({ seed: game.seed, ...solution });
  else if (quiet && solution.verdict === 'winnable') stdout.lines(solution.plan);
  else if (quiet) stderr.lines(planText(view, solution));
  else stdout.lines([title, ...textMap(view), '', ...planText(view, solution)]);
}

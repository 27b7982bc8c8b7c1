import { printable } from '@sims/core';
import type { HalloweenSimulation } from '@sims/halloween';
import { stderr, stdout } from '@sims/terminal';
import { Command } from 'commander';
import {
  addGameOptions,
  addPositionOptions,
  openGame,
  playGame,
  questionOptions,
  type GameOptions,
} from '../run/game-command';

export function halloweenCommand(): Command {
  const solve = addPositionOptions(
    new Command('solve').description('work out whether the game can be won, and how'),
  )
    .option('--json', 'print one JSON object and nothing else')
    .option('--quiet', 'print only the actions, ready to pipe into the game')
    .action(() => printSolution(questionOptions(solve)));
  return addGameOptions(new Command('halloween').description('save the neighbourhood from monsters'))
    .addCommand(solve)
    .action(async (options: GameOptions) =>
      playGame((await import('../halloween/presenter')).halloweenPresenter, options),
    );
}

async function printSolution(options: GameOptions): Promise<void> {
  const { halloween, planText, solve, textMap } = await import('@sims/halloween');
  const game = (await openGame(halloween, options)) as HalloweenSimulation;
  const view = game.view();
  const solution = solve(view);
  if (options.json) stdout.json({ seed: game.seed, ...solution });
  else if (options.quiet && solution.verdict === 'winnable') stdout.lines(solution.plan);
  else if (options.quiet) stderr.lines(planText(view, solution));
  else
    stdout.lines([
      `Halloween, seed ${printable(game.seed)}`,
      ...textMap(view),
      '',
      ...planText(view, solution),
    ]);
}

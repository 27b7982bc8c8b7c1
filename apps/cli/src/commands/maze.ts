import { printable } from '@sims/core';
import type { MazeSimulation } from '@sims/rpsls-maze';
import { stdout, wholeNumber } from '@sims/terminal';
import { Command, Option } from 'commander';
import {
  addGameOptions,
  addPositionOptions,
  openGame,
  playGame,
  questionOptions,
  type GameOptions,
} from '../run/game-command';

export function mazeCommand(): Command {
  const odds = addPositionOptions(
    new Command('odds').description('work out the chance of winning under best play'),
  )
    .option('--detours <k>', 'duels allowed beyond the fewest', wholeNumber('--detours', 0, 1000), 2)
    .option('--json', 'print one JSON object and nothing else')
    .option('--quiet', 'leave out the maze')
    .action(({ detours }: { detours: number }) => printOdds(questionOptions(odds), detours));
  return addGameOptions(new Command('maze').description('duel your way through a maze of physicists'))
    .addOption(new Option('--name <name>', "the hero's name").conflicts('load'))
    .addCommand(odds)
    .action(play);
}

async function play({ name, ...options }: GameOptions & { readonly name?: string }): Promise<void> {
  const [{ mazePresenter }, { askName }] = await Promise.all([
    import('../maze/presenter'),
    import('../maze/ask-name'),
  ]);
  if (name !== undefined)
    await playGame(mazePresenter, { ...options, set: [...(options.set ?? []), `heroName=${name}`] });
  else await playGame(mazePresenter, options, options.load === undefined ? askName : undefined);
}

async function printOdds(options: GameOptions, detours: number): Promise<void> {
  const { maze, odds, oddsText, textMap } = await import('@sims/rpsls-maze');
  const { seed, view } = (await openGame(maze, options)) as MazeSimulation;
  const result = odds(view(), { detours });
  if (options.json) stdout.json({ seed, detours, winChance: result.winChance });
  else
    stdout.lines([
      `The physicists' maze, seed ${printable(seed)}`,
      ...(options.quiet ? [] : textMap(view())),
      oddsText(result, detours),
    ]);
}

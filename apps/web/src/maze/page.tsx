import { maze, type MazeParams } from '@sims/rpsls-maze';
import { LocalSession } from '../local-session';
import type { Page } from '../page';
import picture from '../pictures/maze.svg';
import { MazeStage, type MazeSession } from './stage';

export const mazePage: Page<MazeSession> = {
  model: maze,
  name: 'Maze',
  title: 'The physicists’ maze',
  line: 'Duel your way to the centre at Rock-Paper-Scissors-Lizard-Spock. Every physicist has habits.',
  picture,
  open: ({ seed, params, diceChanges, actions }) =>
    new LocalSession(maze.create({ seed, params: params as MazeParams, diceChanges }), actions),
  stage: (session) => <MazeStage session={session} />,
};

import { formatNumber } from '@sims/core/internal';
import type { MazeMetrics } from '@sims/rpsls-maze';
import type { Board } from '../../board';
import { mazeSolver } from './solver';
import { MazeStage } from './stage';
import type { MazeProps } from './props';
import styles from './maze.css';
import picture from './picture.svg';

export const mazeBoard: Board = {
  family: 'maze',
  name: 'Maze',
  line: 'Duel your way to the centre at Rock-Paper-Scissors-Lizard-Spock. Every physicist has habits.',
  picture,
  accent: 'light-dark(#17685a, #74d4bf)',
  styles,
  stage: (props: MazeProps) => <MazeStage {...props} />,
  solver: mazeSolver,
  result: ({ won, health }: MazeMetrics) =>
    won ? { score: health, text: `${formatNumber(health)} health` } : undefined,
};

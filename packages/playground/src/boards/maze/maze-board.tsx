import type { Board } from '../../board';
import styles from './maze.css';
import picture from './picture.svg';
import { MazeStage, type MazeTable } from './stage';

export const mazeBoard: Board = {
  family: 'maze',
  name: 'Maze',
  line: 'Duel your way to the centre at Rock-Paper-Scissors-Lizard-Spock. Every physicist has habits.',
  picture,
  accent: 'light-dark(#17685a, #74d4bf)',
  styles,
  stage: (table: MazeTable) => <MazeStage {...table} />,
};

import type { MazeEvent, MazeSimulation } from '@sims/rpsls-maze';
import type { StageProps } from '../../board';
import type { MazeAnswers } from './solver';

export type MazeTable = StageProps<MazeSimulation, MazeEvent, MazeAnswers>;

import type { MazeEvent } from '@sims/rpsls-maze';
import type { MazeSimulation } from '@sims/rpsls-maze/internal';
import type { StageProps } from '../../board';
import type { MazeAnswers } from './solver';

export type MazeProps = StageProps<MazeSimulation, MazeEvent, MazeAnswers>;

import type { MazeEvent, MazeSimulation } from '@sims/rpsls-maze';
import type { Table } from '../../board';
import type { MazeAnswers } from './solver';

export type MazeTable = Table<MazeSimulation, MazeEvent, MazeAnswers>;

import type { HalloweenEvent, HalloweenSimulation } from '@sims/halloween';
import type { Table } from '../../board';
import type { HalloweenAnswers } from './solver';

export type HalloweenTable = Table<HalloweenSimulation, HalloweenEvent, HalloweenAnswers>;

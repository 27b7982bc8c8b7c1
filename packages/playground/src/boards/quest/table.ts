import type { QuestSimulation, RpgEvent } from '@sims/rpg-party';
import type { StageProps } from '../../board';

export type QuestTable = StageProps<QuestSimulation, RpgEvent>;

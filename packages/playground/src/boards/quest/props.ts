import type { RpgEvent } from '@sims/rpg-party';
import type { QuestSimulation } from '@sims/rpg-party/internal';
import type { StageProps } from '../../board';

export type QuestProps = StageProps<QuestSimulation, RpgEvent>;

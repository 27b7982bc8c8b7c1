import type { RpgEvent, RpgSimulation } from '@sims/rpg-party';
import type { StageProps } from '../../board';

export type AdventureTable = StageProps<RpgSimulation, RpgEvent>;

import type { RpgEvent } from '@sims/rpg-party';
import type { RpgSimulation } from '@sims/rpg-party/internal';
import type { StageProps } from '../../board';

export type AdventureProps = StageProps<RpgSimulation, RpgEvent>;

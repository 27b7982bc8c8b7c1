import type { HalloweenEvent, HalloweenSimulation } from '@sims/halloween';
import type { StageProps } from '../../board';
import type { HalloweenAnswers } from './solver';

export type HalloweenProps = StageProps<HalloweenSimulation, HalloweenEvent, HalloweenAnswers>;

import { countOf } from '@sims/core/internal';
import type { HalloweenMetrics } from '@sims/halloween';
import type { Board } from '../../board';
import { halloweenSolver } from './solver';
import { HalloweenStage } from './stage';
import type { HalloweenProps } from './props';
import styles from './halloween.css';
import picture from './picture.svg';

export const halloweenBoard: Board = {
  family: 'halloween',
  name: 'Halloween',
  line: 'Bad candy has turned the neighbours into monsters. Throw good candy until all are people again.',
  picture,
  accent: 'light-dark(#a84300, #ffa552)',
  styles,
  stage: (props: HalloweenProps) => <HalloweenStage {...props} />,
  solver: halloweenSolver,
  result: ({ won, turns }: HalloweenMetrics) =>
    won ? { score: -turns, text: countOf(turns, 'turn') } : undefined,
};

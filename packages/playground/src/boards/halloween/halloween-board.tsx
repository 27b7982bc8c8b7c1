import { countOf, formatNumber } from '@sims/core/internal';
import type { HalloweenMetrics } from '@sims/halloween';
import type { Board } from '../../board';
import { halloweenSolver, parTurns } from './solver';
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
  par: parTurns,
  result({ won, turns }: HalloweenMetrics, par) {
    if (!won) return undefined;
    if (par === undefined) return { score: -turns, text: countOf(turns, 'turn') };
    return { score: par - turns, text: againstPar(turns - par) };
  },
};

function againstPar(over: number): string {
  if (over === 0) return 'par';
  return `${formatNumber(Math.abs(over))} ${over > 0 ? 'over' : 'under'} par`;
}

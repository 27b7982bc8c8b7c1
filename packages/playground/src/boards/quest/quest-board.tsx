import { countOf } from '@sims/core/internal';
import type { RpgMetrics } from '@sims/rpg-party';
import type { Board } from '../../board';
import { QuestStage } from './stage';
import type { QuestProps } from './props';
import picture from './picture.svg';
import styles from './quest.css';

export const questBoard: Board = {
  family: 'quest',
  name: 'Quest',
  line: 'The same road, and you give the orders: who shoots, who closes in, and where the fireball lands.',
  picture,
  accent: 'light-dark(#34489e, #a9b8ff)',
  styles,
  levels: { stroll: 'short, easy', classic: 'long, easy', deadly: 'long, hard', balanced: 'long, easy' },
  stage: (props: QuestProps) => <QuestStage {...props} />,
  result({ wiped, survivors, coinsHeld }: RpgMetrics) {
    if (wiped) return undefined;
    // It stays below 1, so coins only settle a tie.
    const tieBreak = coinsHeld / (coinsHeld + 1);
    return { score: survivors + tieBreak, text: `${survivors} alive, ${countOf(coinsHeld, 'coin')}` };
  },
};

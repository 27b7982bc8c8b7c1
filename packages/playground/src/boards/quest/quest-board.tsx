import { countOf } from '@sims/core/internal';
import type { RpgMetrics } from '@sims/rpg-party';
import type { Board } from '../../board';
import { QuestStage } from './stage';
import type { QuestTable } from './table';
import picture from './picture.svg';
import styles from './quest.css';

export const questBoard: Board = {
  family: 'quest',
  name: 'Quest',
  line: 'The same road, and you give the orders: who shoots, who closes in, and where the fireball lands.',
  picture,
  accent: 'light-dark(#34489e, #a9b8ff)',
  styles,
  stage: (table: QuestTable) => <QuestStage {...table} />,
  // Coins only settle a tie.
  result: ({ wiped, survivors, coinsHeld }: RpgMetrics) =>
    wiped
      ? undefined
      : {
          score: survivors + coinsHeld / (coinsHeld + 1),
          text: `${survivors} alive, ${countOf(coinsHeld, 'coin')}`,
        },
};

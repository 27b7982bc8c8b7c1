import type { Board } from '../../board';
import { AdventureStage } from './stage';
import type { AdventureProps } from './props';
import styles from './adventure.css';
import picture from './picture.svg';

export const adventureBoard: Board = {
  family: 'rpg',
  name: 'Adventure',
  line: 'Warriors, rogues and mages set out at dawn. Read, hour by hour, who lives to tell the tale.',
  picture,
  accent: 'light-dark(#8f2d56, #f49ac1)',
  styles,
  stage: (props: AdventureProps) => <AdventureStage {...props} />,
};

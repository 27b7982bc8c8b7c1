import { zombie } from '@sims/zombie-sim';
import type { Page } from '../page';
import picture from '../pictures/outbreak.svg';
import { OutbreakSession } from './session';
import { OutbreakStage } from './stage';

export const outbreakPage: Page<OutbreakSession> = {
  model: zombie,
  name: 'Outbreak',
  title: 'Zombie outbreak',
  line: 'Humans help and rob each other while the bitten turn. Watch thirty of them, or a hundred thousand.',
  picture,
  open: (setup, signal) => OutbreakSession.open(setup, signal),
  stage: (session) => <OutbreakStage session={session} />,
};

import type { Board } from '../../board';
import picture from './picture.svg';

/** It has no stage of its own: its `show` says all that is needed. */
export const outbreakBoard: Board = {
  family: 'zombie',
  name: 'Outbreak',
  line: 'Humans help and rob each other while the bitten turn. Watch thirty of them, or a hundred thousand.',
  picture,
  accent: 'light-dark(#00619a, #7cc4f2)',
};

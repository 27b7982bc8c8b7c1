import { halloween, type HalloweenParams } from '@sims/halloween';
import { LocalSession } from '../local-session';
import type { Page } from '../page';
import picture from '../pictures/halloween.svg';
import { HalloweenStage, type HalloweenSession } from './stage';

export const halloweenPage: Page<HalloweenSession> = {
  model: halloween,
  name: 'Halloween',
  title: 'Halloween',
  line: 'Bad candy has turned the neighbours into monsters. Throw good candy until all are people again.',
  picture,
  open: ({ seed, params, diceChanges, actions }) =>
    new LocalSession(halloween.create({ seed, params: params as HalloweenParams, diceChanges }), actions),
  stage: (session) => <HalloweenStage session={session} />,
};

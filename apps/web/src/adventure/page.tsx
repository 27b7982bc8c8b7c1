import { rpg, type RpgParams } from '@sims/rpg-party';
import { LocalSession } from '../local-session';
import type { Page } from '../page';
import picture from '../pictures/adventure.svg';
import { AdventureStage, type AdventureSession } from './stage';

export const adventurePage: Page<AdventureSession> = {
  model: rpg,
  name: 'Adventure',
  title: 'A party adventure',
  line: 'Warriors, rogues and mages set out at dawn. Read, hour by hour, who lives to tell the tale.',
  picture,
  open: ({ seed, params, diceChanges, actions }) =>
    new LocalSession(rpg.create({ seed, params: params as RpgParams, diceChanges }), actions),
  stage: (session) => <AdventureStage session={session} />,
};

import { halloween, HalloweenDialogue, summary, type HalloweenSimulation } from '@sims/halloween';
import type { Presenter } from '../run/presenter';

export const halloweenPresenter: Presenter<HalloweenSimulation> = {
  model: halloween,
  title: 'Halloween',
  delay: 80,
  dialogue: (game, say) => new HalloweenDialogue(game, say),
  summary,
};

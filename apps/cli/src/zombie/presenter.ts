import { summary, zombie, type ZombieSimulation } from '@sims/zombie-sim';
import type { Presenter } from '../run/presenter';
import { outbreakFiles } from './files';
import { outbreakScreen } from './screen';

export const zombiePresenter: Presenter<ZombieSimulation> = {
  model: zombie,
  title: 'Zombie outbreak',
  delay: 300,
  screen: outbreakScreen,
  summary,
  files: outbreakFiles,
};

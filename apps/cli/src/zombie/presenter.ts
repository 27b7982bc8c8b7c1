import { summary, zombie, type ZombieSimulation } from '@sims/zombie-sim';
import type { Presenter } from '../run/presenter';
import { outbreakFiles } from './files';
import { outbreakScreen } from './screen';

export const zombiePresenter: Presenter<ZombieSimulation> = {
  model: zombie,
  title: 'Zombie outbreak',
  delay: 300,
  // Agents may pile up on one cell, and all of them meet.
  isHeavy: ({ humans, zombies, food, water, medkits }) => humans + zombies + food + water + medkits > 3000,
  screen: outbreakScreen,
  summary,
  files: outbreakFiles,
};

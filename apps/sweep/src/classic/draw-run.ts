import type { AfterRun } from '@sims/experiment';
import { scenePng } from '@sims/plot/node';
import { writing } from '@sims/terminal';
import { scene, type ZombieSimulation } from '@sims/zombie-sim';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { plotName } from './plot-name';

/** Runs in the threads, and draws each final position into the folder that it is given. */
const drawRun: AfterRun = (run, { replicate, data: folder }) => {
  const { params, view, seed } = run as ZombieSimulation;
  const path = join(String(folder), plotName(params.humans, params.zombies, replicate));
  const picture = scenePng(scene(view(), seed));
  writing(path, () => writeFileSync(path, picture));
};

export default drawRun;

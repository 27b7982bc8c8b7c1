import type { AfterRun } from '@sims/experiment';
import { scenePng } from '@sims/plot/node';
import { writing } from '@sims/files';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { plotName, type PlotSettings } from './plot-name';

/** Runs in the threads, and draws each final position. A plot that is cut short is drawn again on resume. */
const drawRun: AfterRun = (run, { replicate, data }) => {
  const { model, params, view, seed } = run;
  const { folder, names } = data as PlotSettings;
  const path = join(folder, plotName(names, params, replicate));
  const picture = scenePng(model.show.scene!(view(), seed));
  writing(path, () => writeFileSync(path, picture));
};

export default drawRun;

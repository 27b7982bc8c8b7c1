import type { AfterRun, PlanRecord } from '@sims/experiment/internal';
import { writing } from '@sims/files';
import { scenePng } from '@sims/plot/node';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { plotName } from './plot-name';

export interface PlotSettings {
  readonly folder: string;
  readonly record: PlanRecord;
}

/** Runs in the worker processes, and draws each final position. A plot that is cut short is drawn again on resume. */
const drawRun: AfterRun = (run, { point, replicate, data }) => {
  const { model, view, seed } = run;
  const { folder, record } = data as PlotSettings;
  const path = join(folder, plotName(record, point, replicate));
  const picture = scenePng(model.show.scene!(view(), seed));
  writing(path, () => writeFileSync(path, picture));
};

export default drawRun;

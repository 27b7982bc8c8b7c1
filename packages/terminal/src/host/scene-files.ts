import type { Scene, Simulation } from '@sims/core';
import { countOf, invalidArgument } from '@sims/core/internal';
import { checkWritable, makeFolder, PendingFile, writeWholeFile } from '@sims/files';
import { join } from 'node:path';
import { warnOfSize } from '../warn-of-size';
import { committing } from './run-files';
import type { RunOptions } from './run-options';
import { request, type FileRequest, type Watcher } from './watcher';

type Metrics = ReturnType<Simulation['metrics']>;

/** For the digits of a frame's number, where a model does not say how long it may run. */
const USUAL_MOST_STEPS = 999_999;
/** The last frame of a GIF stays this many milliseconds, so that the loop has a visible end. */
const LAST_FRAME_DELAY = 2000;

/** The files that follow a run step by step: its series, its agents and its pictures. */
export function sceneFiles(run: Simulation, options: RunOptions): FileRequest[] {
  // Frames come last, because opening them makes a folder.
  return [
    ...request('--series', options.series, (path) => series(run, path)),
    ...request('--agents', options.agents, (path) => agents(run, path)),
    ...request('--plot', options.plot, (path) => plot(run, path)),
    ...request('--gif', options.gif, (path) => gif(run, path, options.delay)),
    ...request('--frames', options.frames, (path) => frames(run, path)),
  ];
}

function sceneOf(run: Simulation): Scene {
  return run.model.show.scene!(run.view(), run.seed);
}

/** A typed line that is no action leaves the position as it was, and makes no frame. */
function onChange(run: Simulation, record: () => void): () => void {
  let isNew = true;
  run.subscribe(() => {
    isNew = true;
  });
  return () => {
    if (isNew) record();
    isNew = false;
  };
}

async function series(run: Simulation, path: string): Promise<Watcher> {
  const { csvLine } = await import('@sims/files/csv');
  const file = new PendingFile(path);
  const row = (): Metrics => run.model.show.series?.(run.metrics()) ?? metricsRow(run);
  file.write(csvLine(Object.keys(row())));
  return { ...committing(file), update: onChange(run, () => file.write(csvLine(Object.values(row())))) };
}

/** For a model without a series of its own: the step, and each metric that is a number or a boolean. */
function metricsRow(run: Simulation): Metrics {
  const values = run.metrics();
  const names = Object.keys(values).filter((name) => run.model.metrics[name]?.kind !== 'text');
  return { step: run.history.length, ...Object.fromEntries(names.map((name) => [name, values[name]!])) };
}

async function agents(run: Simulation, path: string): Promise<Watcher> {
  const { AgentsFile } = await import('./agents-file');
  const file = new PendingFile(path);
  const rows = new AgentsFile(run, file);
  return { ...committing(file), update: onChange(run, () => rows.writeStep()), finish: () => rows.finish() };
}

async function plot(run: Simulation, path: string): Promise<Watcher> {
  checkWritable(path);
  const draw = /\.svg$/i.test(path)
    ? (await import('@sims/plot')).sceneSvg
    : (await import('@sims/plot/node')).scenePng;
  return { finish: () => writeWholeFile(path, draw(sceneOf(run))) };
}

async function gif(run: Simulation, path: string, delay: number | undefined): Promise<Watcher> {
  const { SceneGif } = await import('@sims/plot/node');
  const file = new PendingFile(path);
  const animation = new SceneGif((bytes) => file.write(bytes));
  let frameBytes = 0;
  const sample = new SceneGif((bytes) => {
    frameBytes += bytes.length;
  });
  sample.add(sceneOf(run));
  warnOfFrames('--gif', run, frameBytes);
  return {
    // `--delay 0` is for hurrying the terminal, and keeps the GIF at its usual pace.
    update: onChange(run, () =>
      animation.add(sceneOf(run), run.done ? LAST_FRAME_DELAY : delay || run.model.show.pace),
    ),
    finish() {
      animation.finish();
      file.commit();
    },
    discard: () => file.discard(),
  };
}

async function frames(run: Simulation, folder: string): Promise<Watcher> {
  const { show } = run.model;
  const { stepName = 'step' } = show;
  if (makeFolder(folder).some((name) => name.replace(/-\d+\.png$/, '/') === `${stepName}/`)) {
    throw invalidArgument(`--frames: ${folder} already holds the frames of a run. Name another folder.`);
  }
  const { scenePng } = await import('@sims/plot/node');
  const digits = Math.max(3, String(show.mostSteps?.(run.params) ?? USUAL_MOST_STEPS).length);
  let step = run.history.length;
  const path = (): string => join(folder, `${stepName}-${String(step).padStart(digits, '0')}.png`);
  checkWritable(path());
  warnOfFrames('--frames', run, scenePng(sceneOf(run)).length);
  return {
    update: onChange(run, () => {
      writeWholeFile(path(), scenePng(sceneOf(run)));
      step++;
    }),
  };
}

function warnOfFrames(option: string, { model, params }: Simulation, frameBytes: number): void {
  const count = (model.show.mostSteps?.(params) ?? 0) + 1;
  warnOfSize(`${option} draws up to ${countOf(count, 'frame')}`, count * frameBytes);
}

import { countOf, SimsError, type Scene } from '@sims/core';
import { checkWritable, makeFolder, PendingFile, warnOfSize, writeWholeFile } from '@sims/terminal';
import { scene, seriesRow, type ZombieSimulation } from '@sims/zombie-sim';
import { join } from 'node:path';
import { committing } from '../run/run-files';
import type { RunOptions } from '../run/run-options';
import { request, type FileRequest, type Watcher } from '../run/watcher';

const FRAME_NAME = /^timestep-\d+\.png$/;
/** The last frame of a GIF stays this many milliseconds, so that the loop has a visible end. */
const LAST_FRAME_DELAY = 2000;

export function outbreakFiles(run: ZombieSimulation, options: RunOptions): FileRequest[] {
  // Frames come last, because opening them makes a folder.
  return [
    ...request('--series', options.series, (path) => series(run, path)),
    ...request('--plot', options.plot, (path) => plot(run, path)),
    ...request('--gif', options.gif, (path) => gif(run, path, options.delay)),
    ...request('--frames', options.frames, (path) => frames(run, path)),
  ];
}

function sceneOf(run: ZombieSimulation): Scene {
  return scene(run.view(), run.seed);
}

function series(run: ZombieSimulation, path: string): Watcher {
  const file = new PendingFile(path);
  file.write(`${Object.keys(seriesRow(run.metrics())).join()}\n`);
  return {
    ...committing(file),
    update: () => file.write(`${Object.values(seriesRow(run.metrics())).join()}\n`),
  };
}

async function plot(run: ZombieSimulation, path: string): Promise<Watcher> {
  checkWritable(path);
  const draw = /\.svg$/i.test(path)
    ? (await import('@sims/plot')).sceneSvg
    : (await import('@sims/plot/node')).scenePng;
  return { finish: () => writeWholeFile(path, draw(sceneOf(run))) };
}

async function gif(run: ZombieSimulation, path: string, delay: number | undefined): Promise<Watcher> {
  const { SceneGif } = await import('@sims/plot/node');
  const file = new PendingFile(path);
  const animation = new SceneGif((bytes) => file.write(bytes));
  let frameBytes = 0;
  new SceneGif((bytes) => (frameBytes += bytes.length)).add(sceneOf(run));
  warnOfFrames('--gif', run, frameBytes);
  return {
    // `--delay 0` is for hurrying the terminal, and keeps the GIF at its usual pace.
    update: () => animation.add(sceneOf(run), run.done ? LAST_FRAME_DELAY : delay || undefined),
    finish() {
      animation.finish();
      file.commit();
    },
    discard: () => file.discard(),
  };
}

async function frames(run: ZombieSimulation, folder: string): Promise<Watcher> {
  if (makeFolder(folder).some((name) => FRAME_NAME.test(name))) {
    throw new SimsError(
      'INVALID_ARGUMENT',
      `--frames: ${folder} already holds the frames of a run. Name another folder.`,
    );
  }
  const { scenePng } = await import('@sims/plot/node');
  const digits = Math.max(3, String(run.params.timesteps).length);
  const path = (): string =>
    join(folder, `timestep-${String(run.view().timestep).padStart(digits, '0')}.png`);
  checkWritable(path());
  warnOfFrames('--frames', run, scenePng(sceneOf(run)).length);
  return { update: () => writeWholeFile(path(), scenePng(sceneOf(run))) };
}

function warnOfFrames(option: string, { params }: ZombieSimulation, frameBytes: number): void {
  const count = params.timesteps + 1;
  warnOfSize(`${option} draws up to ${countOf(count, 'frame')}`, count * frameBytes);
}

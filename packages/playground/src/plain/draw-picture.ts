import type { Scene } from '@sims/core';
import { drawScene, legendOf, mapBounds } from '@sims/plot/internal';
import type { Picture } from './frame';

/** Sharp on a screen of double density. */
const SCALE = 2;
/** What `mapBounds` leaves around the cells, for the axes. */
const MARGIN = { left: 66, top: 10, right: 18, bottom: 46 };

/** The map alone. The page sets its legend as text. */
export function drawPicture(scene: Scene): Picture {
  const { left, top, width, height } = mapBounds(scene);
  const canvas = new OffscreenCanvas(width * SCALE, height * SCALE);
  const context = canvas.getContext('2d')!;
  context.scale(SCALE, SCALE);
  context.translate(-left, -top);
  drawScene(context, scene);
  const box = {
    left: MARGIN.left / width,
    top: MARGIN.top / height,
    right: MARGIN.right / width,
    bottom: MARGIN.bottom / height,
  };
  const grid = { columns: scene.width, rows: scene.height, box };
  return { title: scene.title, map: canvas.transferToImageBitmap(), grid, legend: legendOf(scene) };
}

import { createCanvas, type Canvas } from '@napi-rs/canvas';
import type { Scene } from '@sims/core';
import { drawScene } from '../scene/draw-scene';
import { SCENE_SIZE } from '../scene/layout';
import { useBundledFont } from './bundled-font';

let canvas: Canvas | undefined;

/** A canvas that shows the scene until the next call. There is one, because the collector frees them too late. */
export function sceneCanvas(scene: Scene): Canvas {
  useBundledFont();
  canvas ??= createCanvas(SCENE_SIZE.width, SCENE_SIZE.height);
  const context = canvas.getContext('2d');
  // Clearing it all also drops the drawing calls that the canvas has recorded.
  context.clearRect(0, 0, canvas.width, canvas.height);
  drawScene(context, scene);
  return canvas;
}

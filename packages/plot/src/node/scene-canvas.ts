import { createCanvas, GlobalFonts, type Canvas } from '@napi-rs/canvas';
import type { Scene } from '@sims/core';
import { createRequire } from 'node:module';
import { drawScene } from '../scene/draw-scene';
import { SCENE_SIZE } from '../scene/layout';
import { FONT_NAME } from '../theme';

let canvas: Canvas | undefined;

/** A canvas that shows the scene until the next call. There is one, because the collector frees them too late. */
export function sceneCanvas(scene: Scene): Canvas {
  if (!canvas) {
    // Without a font of our own, a machine that has none would silently drop all text.
    GlobalFonts.registerFromPath(
      createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'),
      FONT_NAME,
    );
    canvas = createCanvas(SCENE_SIZE.width, SCENE_SIZE.height);
  }
  const context = canvas.getContext('2d');
  // Clearing it all also drops the drawing calls that the canvas has recorded.
  context.clearRect(0, 0, canvas.width, canvas.height);
  drawScene(context, scene);
  return canvas;
}

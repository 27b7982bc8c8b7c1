import type { Scene } from '@sims/core';
import { CanvasSurface, type CanvasContext } from './canvas-surface';
import { paintScene } from './paint-scene';

/** Draws a scatter plot over the whole of `SCENE_SIZE`. Scale the context first for another size. */
export function drawScene(context: CanvasContext, scene: Scene): void {
  paintScene(new CanvasSurface(context), scene);
}

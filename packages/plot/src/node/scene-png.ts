import type { Scene } from '@sims/core';
import { sceneCanvas } from './scene-canvas';

/** A scatter plot as the bytes of a PNG file. */
export function scenePng(scene: Scene): Uint8Array {
  return sceneCanvas(scene).toBuffer('image/png');
}

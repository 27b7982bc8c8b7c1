import type { Scene } from '@sims/core';
import { encodePng } from './encode-png';
import { sceneCanvas } from './scene-canvas';

/** A scatter plot as the bytes of a PNG file. */
export function scenePng(scene: Scene): Uint8Array {
  const canvas = sceneCanvas(scene);
  return encodePng(canvas.data(), canvas.width, canvas.height);
}

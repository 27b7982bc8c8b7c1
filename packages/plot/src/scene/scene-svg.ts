import type { Scene } from '@sims/core';
import { svgDocument } from '../svg-document';
import { SCENE_SIZE } from './layout';
import { paintScene } from './paint-scene';
import { SvgSurface } from './svg-surface';

/** A scatter plot as the text of an SVG file. */
export function sceneSvg(scene: Scene): string {
  const surface = new SvgSurface();
  paintScene(surface, scene);
  return svgDocument(scene.title, SCENE_SIZE, surface.elements);
}

import type { Scene } from '@sims/core';
import type { SceneLayer } from '@sims/core/internal';
import { FAINT_INK, INK, PAPER } from '../theme';
import { checkScene } from './check-scene';
import { boxOf, layOut, SCENE_SIZE, type MapLayout } from './layout';
import { legendOf } from './legend';
import { paintAxes } from './paint-axes';
import { paintEdges } from './paint-edges';
import { paintLegend } from './paint-legend';
import { placeDots } from './place-dots';
import { markerSize, placeMarkers } from './place-markers';
import { rasterBitmap } from './raster-bitmap';
import { CORNERS } from './shapes';
import type { MarkerStyle, Surface } from './surface';

/** Below this width, in pixels, shapes cannot be told apart. */
const SMALLEST_MARKER = 4;
/** Below this, an outline would cover the colour. */
const SMALLEST_OUTLINED = 7;
const MOST_OF_A_RARE_KIND = 100;
const LONGEST_TITLE = 72;
const DOTS_NOTE = ['Crowded: each dot', 'shows one of the', 'things under it.'];

export function paintScene(surface: Surface, scene: Scene): void {
  checkScene(scene);
  const map = layOut(scene);
  surface.boxes([{ left: 0, top: 0, ...SCENE_SIZE }], PAPER);
  surface.text(shorten(scene.title), map.left, 32, { size: 19, color: INK });
  if (scene.subtitle) surface.text(shorten(scene.subtitle), map.left, 54, { size: 13, color: FAINT_INK });
  if (scene.axes !== false) paintAxes(surface, scene, map);
  if (scene.raster) surface.bitmap(rasterBitmap(scene, scene.raster, map), map);
  for (const { rectangles, color } of scene.areas ?? [])
    surface.boxes(
      rectangles.map((rectangle) => boxOf(map, rectangle)),
      color,
    );
  for (const edges of scene.edges ?? []) paintEdges(surface, edges, map);

  const size = markerSize(scene, map);
  const crowded = size < SMALLEST_MARKER;
  // The few of a rare kind would be lost in a crowd, so they are drawn over it at full size.
  const isRare = ({ x }: SceneLayer): boolean => size < SMALLEST_OUTLINED && x.length <= MOST_OF_A_RARE_KIND;
  const common = { ...scene, layers: scene.layers.filter((layer) => !isRare(layer)) };
  const rare = { ...scene, layers: scene.layers.filter(isRare) };
  if (crowded)
    placeDots(common, map).forEach((dots, index) => surface.boxes(dots, common.layers[index]!.color));
  else paintMarkers(surface, common, map, size);
  paintMarkers(surface, rare, map, markerSize(rare, map));
  paintLegend(surface, legendOf(scene), map, crowded ? DOTS_NOTE : []);
}

function paintMarkers(surface: Surface, scene: Scene, map: MapLayout, size: number): void {
  const markers = placeMarkers(scene, map, size);
  for (let index = markers.length - 1; index >= 0; index--) {
    surface.markers(markers[index]!, styleOf(scene.layers[index]!, size >= SMALLEST_OUTLINED));
  }
}

function styleOf({ shape, color }: SceneLayer, outlined: boolean): MarkerStyle {
  return { corners: CORNERS[shape], fill: color, outline: outlined ? INK : undefined };
}

function shorten(title: string): string {
  const characters = Array.from(title);
  return characters.length > LONGEST_TITLE ? `${characters.slice(0, LONGEST_TITLE - 1).join('')}…` : title;
}

import { SimsError, type Scene } from '@sims/core';
import { formatNumber, type SceneLayer } from '@sims/core/internal';
import { FAINT_INK, INK, PAPER } from '../theme';
import { boxOf, layOut, SCENE_SIZE, type MapLayout } from './layout';
import { paintAxes } from './paint-axes';
import { placeDots } from './place-dots';
import { markerSize, placeMarkers } from './place-markers';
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
  paintAxes(surface, scene, map);
  for (const { rectangles, color } of scene.areas ?? [])
    surface.boxes(
      rectangles.map((rectangle) => boxOf(map, rectangle)),
      color,
    );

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
  paintLegend(surface, scene, map, crowded ? DOTS_NOTE : []);
}

function paintMarkers(surface: Surface, scene: Scene, map: MapLayout, size: number): void {
  const markers = placeMarkers(scene, map, size);
  for (let index = markers.length - 1; index >= 0; index--) {
    surface.markers(markers[index]!, styleOf(scene.layers[index]!, size >= SMALLEST_OUTLINED));
  }
}

function paintLegend(surface: Surface, scene: Scene, map: MapLayout, note: readonly string[]): void {
  const left = map.left + map.width + 20;
  let y = map.top + 12;
  for (const layer of scene.layers) {
    surface.markers([{ x: left + 8, y: y + 2, size: 14 * layer.size }], styleOf(layer, true));
    surface.text(layer.label, left + 26, y, { size: 14, color: INK });
    surface.text(formatNumber(layer.x.length), left + 26, y + 16, { size: 12, color: FAINT_INK });
    y += 44;
  }
  for (const { label, color } of scene.areas ?? []) {
    surface.boxes([{ left, top: y - 13, width: 16, height: 16 }], color);
    surface.text(label, left + 26, y, { size: 14, color: INK });
    y += 30;
  }
  note.forEach((line, index) => surface.text(line, left, y + 8 + 17 * index, { size: 12, color: FAINT_INK }));
}

function styleOf({ shape, color }: SceneLayer, outlined: boolean): MarkerStyle {
  return { corners: CORNERS[shape], fill: color, outline: outlined ? INK : undefined };
}

function shorten(title: string): string {
  const characters = Array.from(title);
  return characters.length > LONGEST_TITLE ? `${characters.slice(0, LONGEST_TITLE - 1).join('')}…` : title;
}

function checkScene({ width, height, layers }: Scene): void {
  if (!(width >= 1 && height >= 1)) {
    throw new SimsError('INVALID_ARGUMENT', `A scene must be at least 1 × 1, not ${width} × ${height}.`);
  }
  const ragged = layers.find(({ x, y }) => x.length !== y.length);
  if (ragged) throw new SimsError('INVALID_ARGUMENT', `The layer ${ragged.label} needs a y for every x.`);
}

import { Rng, type Scene } from '@sims/core';
import type { MapLayout } from './layout';
import type { Box } from './surface';

const DOT = 3;

/**
 * The dots of each layer, for a scene too crowded for markers. Each dot shows one of the things under it,
 * picked evenly, so the colours mix as the kinds do and the last layer drawn does not paint out the rest.
 */
export function placeDots(scene: Scene, map: MapLayout): Box[][] {
  const across = Math.floor(map.width / DOT);
  const down = Math.floor(map.height / DOT);
  const things = new Uint32Array(across * down);
  const shown = new Uint16Array(across * down);
  const rng = new Rng('dots');

  // A cell may be wider than a dot, so each thing takes some spot inside its own.
  const spot = (): number => (scene.continuous ? 0 : rng.float());
  const dotAt = (share: number, dots: number): number => (share === 1 ? dots - 1 : Math.floor(share * dots));

  scene.layers.forEach(({ x, y }, layer) => {
    for (let index = 0; index < x.length; index++) {
      const column = dotAt((x[index]! + spot()) / scene.width, across);
      const row = dotAt((y[index]! + spot()) / scene.height, down);
      if (!(column >= 0 && column < across && row >= 0 && row < down)) continue;
      const dot = row * across + column;
      // Reservoir sampling: the nth thing under a dot takes it over with a chance of 1 in n.
      things[dot]!++;
      if (rng.below(things[dot]!) === 0) shown[dot] = layer;
    }
  });

  const dots = scene.layers.map((): Box[] => []);
  things.forEach((count, dot) => {
    if (count === 0) return;
    const left = map.left + DOT * (dot % across);
    const top = map.top + map.height - DOT * (Math.floor(dot / across) + 1);
    const boxes = dots[shown[dot]!]!;
    const last = boxes.at(-1);
    // Neighbours of one kind are one box, for a smaller file.
    if (last?.top === top && last.left + last.width === left)
      boxes[boxes.length - 1] = { ...last, width: last.width + DOT };
    else boxes.push({ left, top, width: DOT, height: DOT });
  });
  return dots;
}

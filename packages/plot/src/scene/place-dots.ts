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

  scene.layers.forEach(({ x, y }, layer) => {
    for (let index = 0; index < x.length; index++) {
      // A cell may be wider than a dot, so each thing takes some spot inside its own.
      const column = Math.floor(((x[index]! + rng.float()) * across) / scene.width);
      const row = Math.floor(((y[index]! + rng.float()) * down) / scene.height);
      const dot = row * across + column;
      if (dot >= things.length) continue;
      // Reservoir sampling: the nth thing under a dot takes it over with a chance of 1 in n.
      things[dot]!++;
      if (rng.below(things[dot]!) === 0) shown[dot] = layer;
    }
  });

  const dots = scene.layers.map((): Box[] => []);
  things.forEach((count, dot) => {
    if (count === 0) return;
    const top = map.top + map.height - DOT * (Math.floor(dot / across) + 1);
    dots[shown[dot]!]!.push({ left: map.left + DOT * (dot % across), top, width: DOT, height: DOT });
  });
  return dots;
}

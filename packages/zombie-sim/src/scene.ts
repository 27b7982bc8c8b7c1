import type { Scene, Seed } from '@sims/core';
import { LOOKS, THINGS, WALLS } from './looks';
import type { ZombieView } from './view';
import { populations } from './words/describe';

/** The scatter plot of a view, for `@sims/plot` to draw. A view does not know its seed, so pass it to show it. */
export function scene(view: ZombieView, seed?: Seed): Scene {
  return {
    title: `Timestep ${view.timestep}: ${populations(view.humans.count, view.zombies.count)}`,
    ...(seed !== undefined && { subtitle: `seed ${seed}` }),
    width: view.width,
    height: view.height,
    layers: THINGS.map((thing) => {
      const { label, shape, color, size } = LOOKS[thing];
      return { label, shape, color, size, x: view[thing].x, y: view[thing].y };
    }),
    ...(view.walls.length > 0 && {
      areas: [{ label: WALLS.label, color: WALLS.color, rectangles: view.walls }],
    }),
  };
}

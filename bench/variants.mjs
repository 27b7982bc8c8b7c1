// The outbreaks that are timed beside the stock one. Each gives its model, and what it adds to the parameters.
import { Rng } from '@sims/core';
import fleeing from '@sims/examples/outbreak/fleeing';
import { extendOutbreak, Human, Zombie, zombie } from '@sims/zombie-sim';
import { seeds } from './measure.mjs';

const counting = (Base) =>
  class extends Base {
    move() {
      this.set('moves', this.get('moves') + 1);
      super.move();
    }
  };

/** Thin ones, each a third of the map long, in both directions by turns. */
function wallsOn(side, count) {
  const rng = new Rng('walls');
  const length = Math.floor(side / 3);
  const wall = (index) => ({
    x: rng.below(side - length),
    y: rng.below(side - length),
    width: index % 2 ? length : 1,
    height: index % 2 ? 1 : length,
  });
  return Object.fromEntries(seeds(count).map((index) => [`wall${index}`, wall(index)]));
}

const columns = { moves: Int32Array };

export const VARIANTS = {
  stock: () => [zombie, {}],
  subclassed: () => [
    extendOutbreak({
      id: 'counting',
      rulesVersion: 1,
      Human: counting(Human),
      Zombie: counting(Zombie),
      columns,
    }),
    {},
  ],
  walled: ({ width }) => [zombie, { walls: wallsOn(width, Number(process.env.SIMS_WALLS ?? 20)) }],
  fleeing: () => [fleeing, {}],
};

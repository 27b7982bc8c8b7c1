import { Rng } from '@sims/core';
import { expect, it } from 'vitest';
import { World } from '../src';

class Clock extends World {
  step() {}
}

class Egg extends Clock {
  get done() {
    return this.time === 3;
  }
}

function timeAtEnd(world) {
  while (!world.done) world.apply('next');
  return world.time;
}

it('ends after its steps, or by a done of its own', () => {
  expect(timeAtEnd(new Clock({ steps: 5 }, new Rng(1)))).toBe(5);
  expect(timeAtEnd(new Egg({}, new Rng(1)))).toBe(3);
});

it('refuses a world with neither, or with steps that are not whole', () => {
  expect(() => timeAtEnd(new Clock({}, new Rng(1)))).toThrow(/named steps, or a `done`/);
  expect(() => new Clock({ steps: 1.5 }, new Rng(1))).toThrow(/whole number/);
});

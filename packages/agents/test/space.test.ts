import { Rng } from '@sims/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Agent, Space, Vector } from '../src';
import { expectEven, expectNeighbors, PROPERTY, refusal, times } from './helpers';

const anySize = fc.constantFrom(0.3, 1, 7, 10, 40);
const anyOptions = fc.record({
  width: anySize,
  height: anySize,
  torus: fc.boolean(),
  binSize: fc.constantFrom(undefined, undefined, 1, 2.5, 100),
});
const anyRadius = fc.constantFrom(0, 0.1, 1, 2.5, 5, 12, 100, Infinity);

function distance({ width, height, torus }, from, to) {
  const gap = (direct, size) => (torus ? Math.min(direct, size - direct) : direct);
  return Math.hypot(gap(Math.abs(to.x - from.x), width), gap(Math.abs(to.y - from.y), height));
}

const spaceOf = (options = {}) => new Space(new Rng(1), { width: 10, height: 5, ...options });
const placeOf = ({ x, y }) => [x, y];

it('answers every query as a search of all the agents does, after births, moves and deaths', () => {
  const property = fc.property(anyOptions, anyRadius, fc.nat(), (options, radius, seed) => {
    const rng = new Rng(seed);
    const space = new Space(rng, options);
    // Whole numbers lie on the edges of the map and of its bins, and at exactly the radius.
    const along = (size) => rng.pick([rng.between(0, size), rng.int(0, Math.floor(size)), size]);
    const point = () => ({ x: along(options.width), y: along(options.height) });
    let agents = [];
    for (let turn = 0; turn < 150; turn++) {
      const deed = agents.length === 0 ? 'place' : rng.pick(['place', 'place', 'move', 'moveBy', 'die']);
      if (deed === 'place') agents.push(space.place(new Agent(), point()));
      if (deed === 'move') space.move(rng.pick(agents), point());
      if (deed === 'moveBy') space.moveBy(rng.pick(agents), Vector.randomDirection(rng), 15);
      if (deed === 'die') rng.pick(agents).die();
      agents = agents.filter(({ alive }) => alive);
    }

    for (const center of [point(), ...agents.slice(0, 3)]) {
      const away = (agent) => distance(options, center, agent);
      const near = agents.filter((agent) => agent !== center && away(agent) <= radius);
      expectNeighbors(space, center, radius, near);
      const nearest = space.nearestNeighbor(center, radius, ({ id }) => id > 5);
      expect(nearest ? away(nearest) : Infinity).toBeCloseTo(
        Math.min(...near.filter(({ id }) => id > 5).map(away)),
        9,
      );
      const errors = [];
      space.forEachNeighbor(center, radius, (agent, way) => {
        const reached = new Vector(center.x, center.y).add(way);
        errors.push(
          way.length - away(agent),
          space.distance(center, agent) - away(agent),
          space.distance(reached, agent),
        );
      });
      expect(errors.filter((error) => !(Math.abs(error) < 1e-9))).toEqual([]);
    }
  });
  fc.assert(property, PROPERTY);
});

it('finds the way across the edge of a torus, and brings every point inside', () => {
  const space = spaceOf({ torus: true });
  expect(placeOf(space.way({ x: 9, y: 1 }, { x: 1, y: 4 }))).toEqual([2, -2]);
  expect(placeOf(space.place(new Agent(), { x: -21, y: 5 }))).toEqual([9, 0]);
  expect(placeOf(space.place(new Agent(), { x: -1e-20, y: 1 }))).toEqual([0, 1]);
});

it('holds an agent in at an edge', () => {
  const space = spaceOf();
  const agent = space.place(new Agent(), { x: 9, y: 1 });
  space.moveBy(agent, new Vector(3, -3));
  expect([placeOf(agent), space.contains(agent), space.contains({ x: 11, y: 0 })]).toEqual([
    [10, 0],
    true,
    false,
  ]);
});

it('gives a query inside another a way of its own, and spoils one that is kept', () => {
  const space = spaceOf();
  const [first] = [1, 3].map((x) => space.place(new Agent(), { x, y: 0 }));
  let kept;
  space.forEachNeighbor(first, 5, (other, way) => {
    space.forEachNeighbor(other, 5, (_, back) => expect([way.x, back.x]).toEqual([2, -2]));
    kept = way;
  });
  expect(() => space.moveBy(first, kept)).toThrow(refusal('NaN, NaN is off the map'));
});

it('keeps the order of neighbours, whatever was asked before', () => {
  const orderAfter = (radius) => {
    const space = spaceOf();
    const [agent] = times(100, () => space.place(new Agent(), space.randomPoint()));
    space.neighbors(agent, radius);
    return space.neighbors(agent, 2).map(({ id }) => id);
  };
  expect(orderAfter(0.01)).toEqual(orderAfter(50));
});

it('keeps a few agents to a bin, in a space of any shape', () => {
  for (const [width, height] of [
    [1e-6, 1e-6],
    [1e9, 1e9],
    [1e9, 1],
  ]) {
    const space = spaceOf({ width, height });
    times(1000, () => space.place(new Agent(), space.randomPoint()));
    expect(space.bins.first.length).toSatisfy((bins) => bins >= 250 && bins <= 1000);
  }
});

it('draws every direction as often', () => {
  const rng = new Rng(1);
  expectEven(12, () => {
    const { x, y } = Vector.randomDirection(rng);
    return Math.floor((6 * Math.atan2(y, x)) / Math.PI);
  });
  expect([new Vector(3, 4).normalize(), new Vector().normalize()].map(placeOf)).toEqual([
    [0.6, 0.8],
    [0, 0],
  ]);
});

it.each([
  [{}, { x: 10.1, y: 0 }],
  [{}, { x: 0, y: -0.1 }],
  [{}, { x: NaN, y: 0 }],
  [{}, {}],
  [{ torus: true }, { x: 0, y: NaN }],
  [{ torus: true }, { x: Infinity, y: 0 }],
])('with %j, refuses the point %o and changes nothing', (options, point) => {
  const space = spaceOf(options);
  const agent = space.place(new Agent(), { x: 1, y: 2 });
  expect(() => space.place(new Agent(), point)).toThrow(refusal('is off the map, which is 10 by 5'));
  expect(() => space.move(agent, point)).toThrow(refusal('is off the map'));
  expect(() => space.neighbors(point, 1)).toThrow(refusal('is off the map'));
  expect(space.snapshot().agents).toEqual([{ id: 1, x: 1, y: 2 }]);
});

it.each([{ width: 0 }, { height: NaN }, { binSize: -1 }, { binSize: 1e-9 }])('refuses %o', (options) => {
  expect(() => spaceOf(options)).toThrow(refusal('must be above 0|over a billion bins'));
});

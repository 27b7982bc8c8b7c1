import { Rng } from '@sims/core';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { Agent, Grid, Layer } from '../src';
import { expectEven, expectNeighborCells, expectNeighbors, PROPERTY, refusal, times } from './helpers';

const anyOptions = fc.record({
  width: fc.integer({ min: 1, max: 8 }),
  height: fc.integer({ min: 1, max: 8 }),
  torus: fc.boolean(),
  single: fc.boolean(),
  neighborhood: fc.constantFrom('moore', 'vonNeumann'),
});
const anyRadius = fc.constantFrom(0, 0.5, 1, 1, 1.5, 2, 3, 5, 20, Infinity);

function distance({ width, height, torus, neighborhood }, from, to) {
  const gap = (offset, size) =>
    Math.min(...(torus ? [-size, 0, size] : [0]).map((lap) => Math.abs(offset + lap)));
  const across = gap((from % width) - (to % width), width);
  const up = gap(Math.floor(from / width) - Math.floor(to / width), height);
  return neighborhood === 'moore' ? Math.max(across, up) : across + up;
}

const gridOf = (options = {}) => new Grid(new Rng(1), { width: 4, height: 3, ...options });

it('answers every query as a search of all the agents does, after births, moves and deaths', () => {
  const property = fc.property(anyOptions, anyRadius, fc.nat(), (options, radius, seed) => {
    const rng = new Rng(seed);
    const grid = new Grid(rng, options);
    const cells = times(grid.cellCount, (cell) => cell);
    const places = new Map();
    for (let turn = 0; turn < 50; turn++) {
      const empty = cells.filter((cell) => ![...places.values()].includes(cell));
      const isToEmpty = options.single || rng.chance(0.3);
      if (places.size > 0 && (rng.chance(0.2) || (isToEmpty && empty.length === 0))) {
        const agent = rng.pick([...places.keys()]);
        agent.die();
        places.delete(agent);
        continue;
      }
      const cell = isToEmpty ? grid.randomEmptyCell() : grid.randomCell();
      expect((isToEmpty ? empty : cells).includes(cell)).toBe(true);
      const agent = places.size > 0 && rng.chance(0.4) ? rng.pick([...places.keys()]) : new Agent();
      if (grid.has(agent)) grid.move(agent, cell);
      else grid.place(agent, cell);
      places.set(agent, cell);
    }

    const agents = [...places.keys()];
    expect([grid.size, ...agents.map(({ x, y }) => grid.cellAt(x, y))]).toEqual([
      places.size,
      ...places.values(),
    ]);
    for (const center of [grid.randomCell(), ...agents.slice(0, 2)]) {
      const cell = places.get(center) ?? center;
      const isNear = (other) => distance(options, cell, other) <= radius;
      const others = cells.filter((other) => other !== cell);
      expectNeighbors(
        grid,
        center,
        radius,
        agents.filter((agent) => agent !== center && isNear(agent.cell)),
      );
      expectNeighborCells(grid, cell, radius, others.filter(isNear));
      expect(cells.map((other) => grid.distance(cell, other))).toEqual(
        cells.map((other) => distance(options, cell, other)),
      );
      expect(distance(options, cell, grid.randomNeighborCell(cell))).toBe(Math.min(others.length, 1));
      expect(grid.agentAt(cell)?.cell).toBe([...places.values()].find((other) => other === cell));
    }
  });
  fc.assert(property, PROPERTY);
});

it.each([
  [8, {}, 1, 1],
  [3, {}, 0, 0],
  [4, { neighborhood: 'vonNeumann' }, 1, 1],
  [8, { torus: true }, 0, 0],
  [3, { torus: true, width: 2, height: 2 }, 0, 0],
])('draws evenly from %i neighbouring cells of %j', (count, options, x, y) => {
  const grid = gridOf(options);
  expectEven(count, () => grid.randomNeighborCell(grid.cellAt(x, y)));
});

it('draws evenly from the empty cells, and from the neighbours', () => {
  const grid = gridOf();
  for (const cell of [0, 0, 1, 5]) grid.place(new Agent(), cell);
  expectEven(9, () => grid.randomEmptyCell());
  expectEven(4, () => grid.pickNeighbor(0, 1));
});

it('wraps a point round a torus, and rounds it down', () => {
  const grid = gridOf({ torus: true });
  expect([grid.cellAt(-1, -0.5), grid.cellAt(9.9, 3)]).toEqual([grid.cellAt(3, 2), grid.cellAt(1, 0)]);
});

it('visits the neighbours that there were, whatever the visits do', () => {
  const grid = gridOf();
  const agents = times(6, () => grid.place(new Agent(), 0));
  const visited = [];
  grid.forEachNeighbor(0, 1, (agent) => {
    visited.push(agent);
    if (visited.length > 1) return;
    const [first, second, third] = agents.filter((other) => other !== agent);
    first.die();
    second.die();
    grid.move(third, 11);
    times(3, () => grid.place(new Agent(), 0));
    expect(grid.countNeighbors(agent, 1, (other) => grid.countNeighbors(other, 0) === 5)).toBe(5);
  });
  expect(new Set(visited)).toEqual(new Set(agents.filter(({ alive }) => alive)));
  expect([visited.length, grid.size]).toEqual([4, 7]);
});

it('does not grow when all its births and deaths are inside queries, or when a visit throws', () => {
  const grid = gridOf();
  grid.place(new Agent(), 0);
  const replace = (agent) => {
    agent.die();
    grid.place(new Agent(), 0);
    throw new Error('Mine');
  };
  times(100, () => expect(() => grid.forEachNeighbor(0, 0, replace)).toThrow('Mine'));
  expect([grid.size, grid.agents.length, grid.top]).toEqual([1, 3, 0]);
});

it('refuses a move on a full grid, and changes nothing', () => {
  const grid = gridOf({ single: true });
  const [first, second] = times(12, () => grid.place(new Agent(), grid.randomEmptyCell()));
  const before = grid.snapshot();
  expect(() => grid.randomEmptyCell()).toThrow(refusal('None of the 12 cells is empty'));
  expect(() => grid.move(first, second.cell)).toThrow(refusal('is taken'));
  expect(() => grid.place(new Agent(), 0)).toThrow(refusal('is taken'));
  grid.move(first, first.cell);
  expect(grid.snapshot()).toEqual(before);
  const { cell } = second;
  grid.remove(second);
  expect([grid.randomEmptyCell(), second.alive]).toEqual([cell, true]);
});

it.each([-1, 12, 0.5, NaN, undefined, '3'])('refuses the cell %s', (cell) => {
  const grid = gridOf();
  const agent = grid.place(new Agent(), 0);
  const layer = new Layer(grid);
  for (const use of [
    () => grid.place(new Agent(), cell),
    () => grid.move(agent, cell),
    () => grid.neighbors(cell, 1),
    () => grid.neighborCells(cell, 1),
    () => grid.randomNeighborCell(cell),
    () => grid.isEmpty(cell),
    () => layer.get(cell),
    () => layer.set(cell, 1),
  ])
    expect(use).toThrow(refusal('a whole number from 0 to 11, not'));
  expect([grid.size, agent.cell]).toEqual([1, 0]);
});

it.each([
  ['4, 0 is off the map', (grid) => grid.cellAt(4, 0)],
  ['-0.5 is off the map', (grid) => grid.cellAt(0, -0.5)],
  ['NaN, 0 is off the map', () => gridOf({ torus: true }).cellAt(NaN, 0)],
  ['radius must be 0 or more, not NaN', (grid) => grid.neighbors(0, NaN)],
  ['radius must be 0 or more, not undefined', (grid) => grid.neighborCells(0)],
  ['Agent is not on this map', (grid) => grid.move(new Agent(), 0)],
  ['Agent is not on this map', (grid) => grid.neighbors(gridOf().place(new Agent(), 0), 1)],
  ['has been placed already', (grid) => grid.place(gridOf().place(new Agent(), 0), 0)],
  ['extends Agent', (grid) => grid.place({ x: 0, y: 0 }, 0)],
  ['is not on a map', () => new Agent().x],
  ['is not on a grid or a network', () => new Agent().cell],
  ['width must be a whole number from 1, not 2.5', () => gridOf({ width: 2.5 })],
  ['a billion at most', () => gridOf({ width: 1e5, height: 1e5 })],
  ['moore or vonNeumann, not "hex"', () => gridOf({ neighborhood: 'hex' })],
  ['rng as its first argument', () => new Grid({ width: 1, height: 1 })],
])('says %s', (message, use) => {
  expect(() => use(gridOf())).toThrow(refusal(message));
});

describe('a layer', () => {
  it('diffuses as each cell handing out its parts does', () => {
    const property = fc.property(anyOptions, fc.double({ min: 0, max: 1, noNaN: true }), (options, share) => {
      const grid = gridOf(options);
      const layer = new Layer(grid, (cell) => (cell * cell) % 7);
      const total = layer.sum();
      const expected = layer.snapshot();
      for (let step = 0; step < 3; step++) {
        for (const [from, value] of expected.slice().entries()) {
          const part = (share * value) / (options.neighborhood === 'moore' ? 8 : 4);
          for (const to of [...expected.keys()].filter((cell) => distance(options, from, cell) === 1)) {
            expected[from] -= part;
            expected[to] += part;
          }
        }
        layer.diffuse(share);
      }
      expect(Math.max(...expected.map((value, cell) => Math.abs(layer.get(cell) - value)))).toBeLessThan(
        1e-12,
      );
      expect(layer.sum()).toBeCloseTo(total, 10);
    });
    fc.assert(property, { ...PROPERTY, numRuns: PROPERTY.numRuns / 2 });
  });

  it('changes, and leaves its snapshots alone', () => {
    const layer = new Layer(gridOf({ height: 1 }), 2);
    const before = layer.snapshot();
    layer.set(0, 5);
    layer.add(1, 0.5);
    layer.update((value, cell) => value + cell);
    expect([...before, ...layer.snapshot()]).toEqual([2, 2, 2, 2, 5, 3.5, 4, 5]);
    expect(layer.count((value) => value === 5)).toBe(2);
    layer.addToAll(-0.25, { min: 3.5, max: 4.5 });
    layer.addToAll(-4);
    expect([...layer.snapshot()]).toEqual([0.5, -0.5, -0.25, 0.5]);
  });

  it.each([
    (layer) => layer.set(0, NaN),
    (layer) => layer.add(0, Infinity),
    (layer) => layer.update(() => undefined),
    (layer) => layer.addToAll(NaN),
    (layer) => layer.addToAll(1, { min: 2, max: 1 }),
    (layer) => layer.diffuse(NaN),
    (layer) => layer.diffuse(1.5),
    () => new Layer(gridOf(), () => NaN),
  ])('refuses %s', (use) => {
    expect(() => use(new Layer(gridOf()))).toThrow(
      refusal('must be (a finite number|from 0 to 1|no more than its max)'),
    );
  });
});

it('takes any truthy answer of a test for one yes', () => {
  const grid = new Grid(new Rng(1), { width: 3, height: 3 });
  const [, second] = [0, 1, 2].map((cell) => grid.place(new Agent(), cell));
  const fiveOrNothing = (agent) => (agent === second ? 5 : undefined);
  expect(grid.countNeighbors(4, 1, fiveOrNothing)).toBe(1);
  expect(grid.pickNeighbor(4, 1, fiveOrNothing)).toBe(second);
});

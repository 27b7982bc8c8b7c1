import { Rng } from '@sims/core';
import { expect, it } from 'vitest';
import { Agent, Grid, Network, sceneOf, Space, Vector } from '../src';
import { refusal } from './helpers';

class Fish extends Agent {
  speed = new Vector(1, 2);
  friends = [];

  constructor(kind) {
    super();
    this.kind = kind;
  }
}

const looks = {
  pike: { color: 'red', shape: 'diamond', size: 2 },
  roach: { color: 'blue' },
  eel: { color: 'black' },
};

function pond() {
  const grid = new Grid(new Rng(1), { width: 3, height: 2 });
  const first = grid.place(new Fish('eel'), 0);
  grid.place(new Fish('pike'), grid.cellAt(2, 1));
  first.die();
  grid.place(new Fish('roach'), grid.cellAt(1, 0));
  return grid.snapshot();
}

it("has each agent's own values in a snapshot, by id", () => {
  expect(pond().agents).toEqual([
    { id: 2, x: 2, y: 1, kind: 'pike', speedX: 1, speedY: 2 },
    { id: 3, x: 1, y: 0, kind: 'roach', speedX: 1, speedY: 2 },
  ]);
});

it('draws a layer for each look, over a raster', () => {
  const raster = { label: 'depth', values: new Float64Array(6) };
  expect(sceneOf(pond(), { title: 'Pond', by: 'kind', looks, raster })).toEqual({
    title: 'Pond',
    width: 3,
    height: 2,
    continuous: false,
    raster,
    layers: [
      { label: 'pike', color: 'red', shape: 'diamond', size: 2, x: [2], y: [1] },
      { label: 'roach', color: 'blue', shape: 'circle', size: 1, x: [1], y: [0] },
      { label: 'eel', color: 'black', shape: 'circle', size: 1, x: [], y: [] },
    ],
  });
});

it('draws headings in a space, and the links of a network', () => {
  const options = { title: '', looks: { fish: { color: 'blue' } } };
  const space = new Space(new Rng(1), { width: 3, height: 2 });
  space.place(new Fish('eel'), { x: 0.5, y: 1.5 });
  expect(sceneOf(space.snapshot(), { ...options, heading: 'speed' })).toMatchObject({
    continuous: true,
    layers: [{ shape: 'arrow', x: [0.5], y: [1.5], heading: { x: [1], y: [2] } }],
  });

  const network = new Network(new Rng(1), { nodes: 3 });
  network.link(2, 1);
  const [one, other] = [1, 2].map((node) => network.place(new Fish('eel'), node));
  const { axes, edges } = sceneOf(network.snapshot(), options);
  const [{ from, to }] = edges;
  expect([axes, ...from.x, ...from.y, ...to.x, ...to.y]).toEqual([false, one.x, one.y, other.x, other.y]);
});

it.each([
  ['several looks needs by', { looks }],
  ['kind is "roach", and the scene has looks only for pike', { by: 'kind', looks: { pike: looks.pike } }],
  ['sort is undefined', { by: 'sort', looks }],
  ['no Vector of that name', { by: 'kind', looks, heading: 'friends' }],
])('leaves no agent out, but says %s', (message, options) => {
  expect(() => sceneOf(pond(), { title: '', ...options })).toThrow(refusal(message));
});

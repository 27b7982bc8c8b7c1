import { Rng } from '@sims/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Agent, Network } from '../src';
import {
  ascending,
  expectEven,
  expectNeighborCells,
  expectNeighbors,
  PROPERTY,
  refusal,
  times,
} from './helpers';

const degreesOf = (network) => times(network.cellCount, (node) => network.degree(node));
const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** Of the pairs of a node's neighbours, the share that are linked. */
function clustering(network) {
  const pairs = times(network.cellCount, (node) => network.neighborCells(node, 1)).flatMap((others) =>
    others.flatMap((one) =>
      others.filter((other) => other > one).map((other) => network.isLinked(one, other)),
    ),
  );
  return meanOf(pairs.map(Number));
}

it('answers every query as a table of all the distances does, while links come and go', () => {
  const anyRadius = fc.constantFrom(0, 1, 1.5, 2, 3, Infinity);
  const property = fc.property(
    fc.integer({ min: 1, max: 12 }),
    anyRadius,
    fc.nat(),
    (count, radius, seed) => {
      const rng = new Rng(seed);
      const network = new Network(rng, { nodes: count });
      const nodes = times(count, (node) => node);
      const distances = nodes.map((from) => nodes.map((to) => (from === to ? 0 : Infinity)));
      for (const [one, other] of times(2 * count, () => [rng.pick(nodes), rng.pick(nodes)])) {
        if (one === other) continue;
        const isLink = rng.chance(0.7);
        network[isLink ? 'link' : 'unlink'](one, other);
        distances[one][other] = isLink ? 1 : Infinity;
        distances[other][one] = distances[one][other];
      }
      for (const via of nodes)
        for (const row of distances)
          for (const to of nodes) row[to] = Math.min(row[to], row[via] + distances[via][to]);
      const agents = times(count, () => network.place(new Agent(), network.randomCell()));

      for (const center of [network.randomCell(), ...agents.slice(0, 2)]) {
        const node = center.cell ?? center;
        const isNear = (other) => distances[node][other] <= Math.min(radius, count);
        const linked = nodes.filter((other) => distances[node][other] === 1);
        expectNeighbors(
          network,
          center,
          radius,
          agents.filter((agent) => agent !== center && isNear(agent.cell)),
        );
        expectNeighborCells(
          network,
          node,
          radius,
          nodes.filter((other) => other !== node && isNear(other)),
        );
        expect([network.degree(node), nodes.filter((other) => network.isLinked(node, other))]).toEqual([
          linked.length,
          linked,
        ]);
        expect(linked.length > 0 ? linked : [node]).toContain(network.randomNeighborCell(node));
      }
    },
  );
  fc.assert(property, PROPERTY);
});

it('draws every random graph as often, and degrees with the spread of a Poisson', () => {
  const rng = new Rng(1);
  expectEven(8, () => degreesOf(Network.random(rng, { nodes: 3, degree: 1 })).join());
  const degrees = degreesOf(Network.random(rng, { nodes: 5000, degree: 3 }));
  expect(meanOf(degrees)).toBeCloseTo(3, 0.6);
  expect(meanOf(degrees.map((degree) => (degree - 3) ** 2))).toBeCloseTo(3, 0.3);
});

it('draws a small world: clustered as a ring is, with short ways across', () => {
  const [ring, rewired] = [0, 0.1].map((rewiring) =>
    Network.smallWorld(new Rng(1), { nodes: 1000, degree: 6, rewiring }),
  );
  expect(ascending(ring.neighborCells(1, 1))).toEqual([0, 2, 3, 4, 998, 999]);
  expect([clustering(ring), meanOf(degreesOf(rewired))]).toEqual([0.6, 6]);
  // A triangle lasts if none of its three links is led away.
  expect(clustering(rewired)).toBeCloseTo(0.6 * 0.9 ** 3, 1.2);
  expect(rewired.neighborCells(0, 10).length).toBeGreaterThan(10 * ring.neighborCells(0, 10).length);
});

it("draws a scale-free graph with Barabási and Albert's degrees", () => {
  const degrees = degreesOf(Network.scaleFree(new Rng(1), { nodes: 5000, degree: 4 }));
  for (const least of [2, 3, 5, 10, 20]) {
    const share = meanOf(degrees.map((degree) => Number(degree >= least)));
    const expected = 6 / (least * (least + 1));
    expect(Math.abs(share - expected)).toBeLessThan(3 * Math.sqrt(expected / 5000));
  }
});

it.each(['random', 'smallWorld', 'scaleFree'])('draws a %s graph that is empty or complete', (kind) => {
  const degrees = (nodes, degree) => degreesOf(Network[kind](new Rng(1), { nodes, degree, rewiring: 1 }));
  expect([degrees(1, 0), degrees(3, 0)]).toEqual([[0], [0, 0, 0]]);
  expect(meanOf(degrees(3, 2))).toBeCloseTo(kind === 'scaleFree' ? 4 / 3 : 2);
});

it('draws linked nodes near each other, without the dice, and again when a link changes', () => {
  const rng = new Rng(1);
  const network = Network.smallWorld(rng, { nodes: 150, degree: 4, rewiring: 0.05 });
  times(150, (node) => network.place(new Agent(), node));
  const next = rng.clone().float();
  const { links, agents } = network.snapshot();
  const lengths = links.from.x.map((x, link) =>
    Math.hypot(x - links.to.x[link], links.from.y[link] - links.to.y[link]),
  );
  // Two random points of the picture would be 50 apart.
  expect([lengths.length, meanOf(lengths) < 10, rng.float()]).toEqual([300, true, next]);
  expect(agents.every(({ x, y }) => x > 0 && x < 100 && y > 0 && y < 100)).toBe(true);
  network.link(0, 75);
  expect(network.snapshot().agents).not.toEqual(agents);
  network.unlink(0, 75);
  expect(network.snapshot().agents).toEqual(agents);
});

it.each([1, 2, 30])('gives each of %i nodes without links a place of its own', (nodes) => {
  const network = new Network(new Rng(1), { nodes });
  const places = times(nodes, (node) => network.place(new Agent(), node)).map(({ x, y }) => [x, y]);
  expect([new Set(places.map(String)).size, places.flat().every(Number.isFinite)]).toEqual([nodes, true]);
});

it.each([
  ['linked to itself', (rng) => new Network(rng, { nodes: 2 }).link(1, 1)],
  ['from 0 to 1, not 2', (rng) => new Network(rng, { nodes: 2 }).link(0, 2)],
  ['nodes must be a whole number from 1', (rng) => new Network(rng, { nodes: 0 })],
  ['degree must be from 0 to 4, not NaN', (rng) => Network.random(rng, { nodes: 5, degree: NaN })],
  ['an even number below 5', (rng) => Network.smallWorld(rng, { nodes: 5, degree: 3 })],
  ['an even number below 4', (rng) => Network.scaleFree(rng, { nodes: 4, degree: 4 })],
  ['rewiring must be from 0 to 1', (rng) => Network.smallWorld(rng, { nodes: 5, degree: 2, rewiring: 2 })],
])('says %s', (message, use) => {
  expect(() => use(new Rng(1))).toThrow(refusal(message));
});

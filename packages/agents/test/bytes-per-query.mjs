// node --expose-gc --single-threaded bytes-per-query.mjs MAP: what each query of that map allocates, as JSON.
import { Rng } from '@sims/core';
import { Agent, Grid, Network, Space } from '../dist/index.js';

const AGENTS = 400;
const WARM_UP_CALLS = 30_000;
const ROUNDS = 10;
/** So few that no collection comes between them, which would hide what they allocate. */
const CALLS = 1000;

const rng = new Rng(1);
const crowd = (map, placeOf) => Array.from({ length: AGENTS }, () => map.place(new Agent(), placeOf()));
const isEven = ({ id }) => id % 2 === 0;
const ignore = () => undefined;

const aboutAgents = (map) => ({
  neighbors: (agent) => map.neighbors(agent, 2),
  forEachNeighbor: (agent) => map.forEachNeighbor(agent, 2, ignore),
  countNeighbors: (agent) => map.countNeighbors(agent, 2, isEven),
  pickNeighbor: (agent) => map.pickNeighbor(agent, 2, isEven),
});
const aboutCells = (map) => ({
  forEachNeighborCell: ({ cell }) => map.forEachNeighborCell(cell, 2, ignore),
  pickNeighborCell: ({ cell }) => map.pickNeighborCell(cell, 2),
  randomNeighborCell: ({ cell }) => map.randomNeighborCell(cell),
  randomEmptyCell: () => map.randomEmptyCell(),
});

function withCells(map) {
  return [crowd(map, () => map.randomCell()), { ...aboutAgents(map), ...aboutCells(map) }];
}

function withPoints(space) {
  const nearestNeighbor = (agent) => space.nearestNeighbor(agent, 2, isEven);
  return [crowd(space, () => space.randomPoint()), { ...aboutAgents(space), nearestNeighbor }];
}

const SIZE = { width: 30, height: 30 };
const MAPS = {
  grid: () => withCells(new Grid(rng, SIZE)),
  'grid on a torus': () => withCells(new Grid(rng, { ...SIZE, torus: true })),
  network: () => withCells(Network.random(rng, { nodes: AGENTS, degree: 4 })),
  space: () => withPoints(new Space(rng, SIZE)),
  'space on a torus': () => withPoints(new Space(rng, { ...SIZE, torus: true })),
};

function repeat(query, agents, calls) {
  for (let call = 0; call < calls; call++) query(agents[call % AGENTS]);
}

function bytesPerCall(query, agents) {
  globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  repeat(query, agents, CALLS);
  return (process.memoryUsage().heapUsed - before) / CALLS;
}

/** The least of some rounds, since V8 puts the code that it compiles on the same heap. */
function bytesWhenHot(query, agents) {
  repeat(query, agents, WARM_UP_CALLS);
  return Math.min(...Array.from({ length: ROUNDS }, () => bytesPerCall(query, agents)));
}

const [agents, queries] = MAPS[process.argv[2]]();
const bytes = Object.entries(queries).map(([name, query]) => [name, bytesWhenHot(query, agents)]);
console.log(JSON.stringify(Object.fromEntries(bytes)));

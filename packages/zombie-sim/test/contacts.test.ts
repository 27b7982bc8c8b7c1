import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';
import { Arena } from '../src/storage/arena';
import { cellAt } from '../src/storage/cell';
import { ContactSearch } from '../src/storage/contact-search';
import { RowIndex } from '../src/storage/row-index';
import { records, watch } from './watch';

const touch = (first, second) => Math.abs(first.x - second.x) <= 1 && Math.abs(first.y - second.y) <= 1;
const pair = (first, second) => `${Math.min(first, second)}+${Math.max(first, second)}`;

/** Nobody dies under these, so the view after a timestep still has everyone where they met. */
const IMMORTAL = { startHealth: 1e9, lifespan: 1e6, biteChance: 1, timesteps: 4 };

function bruteForce(before, after) {
  const agents = [...records(after.humans), ...records(after.zombies)];
  const wasHuman = new Set(before.humans.id);
  const contacts = [];
  agents.forEach((agent, index) => {
    for (const other of agents.slice(0, index))
      if (touch(agent, other)) contacts.push(pair(agent.id, other.id));
    if (!wasHuman.has(agent.id)) return;
    for (const [kind, items] of Object.entries({
      food: after.food,
      water: after.water,
      medkit: after.medkits,
    })) {
      for (const item of records(items)) if (touch(agent, item)) contacts.push(`${agent.id}+${kind}`);
    }
  });
  return contacts.sort();
}

function reported(events, timestep) {
  const contacts = events.flatMap(({ type, ...event }) => {
    if (event.timestep !== timestep) return [];
    if (type === 'supplied') return `${event.human}+${event.item}`;
    if (type === 'helped' || type === 'brawled') return pair(event.first, event.second);
    if (type === 'robbed') return pair(event.thief, event.victim);
    return type === 'bitten' ? pair(event.human, event.zombie) : [];
  });
  return contacts.sort();
}

function expectAllPairsOnce(params, seed) {
  const { views, events } = watch({ ...IMMORTAL, ...params }, seed);
  for (let timestep = 1; timestep < views.length; timestep++) {
    expect(reported(events, timestep)).toEqual(bruteForce(views[timestep - 1], views[timestep]));
  }
  return events.length;
}

it('finds what a search of all pairs finds, on maps that are mostly edges and corners', () => {
  const side = fc.integer({ min: 1, max: 9 });
  const params = fc.record({
    width: side,
    height: side,
    humans: fc.nat(25),
    zombies: fc.nat(4),
    food: fc.nat(8),
    water: fc.nat(3),
    medkits: fc.nat(2),
  });
  fc.assert(
    fc.property(params, fc.nat(), (values, seed) => void expectAllPairsOnce(values, seed)),
    { seed: 1, numRuns: isRelease ? 300 : 40 },
  );
});

it.each([
  { width: 60, height: 45, humans: 400, zombies: 20, food: 200 },
  // So few items that the map of their reach is folded, and enough timesteps for a second sort.
  { width: 50, height: 50, humans: 300, zombies: 1, food: 2, water: 1, medkits: 0, timesteps: 20 },
  { width: 2000, height: 1, humans: 200, zombies: 100, food: 100 },
  { width: 1, height: 2000, humans: 200, zombies: 100, food: 100 },
  {
    width: 30_000,
    height: 30_000,
    humans: 300,
    zombies: 100,
    humanRange: 1e6,
    zombieRange: 1e6,
    timesteps: 12,
  },
])('finds the same on %j', (params) => {
  expect(expectAllPairsOnce(params, 1)).toBeGreaterThan(100);
});

it('finds the same pairs when its marks run out and start again', () => {
  const arena = new Arena(4096);
  const index = new RowIndex(9, 3, arena);
  index.build({ cell: Int32Array.of(cellAt(1, 1), cellAt(1, 5), cellAt(2, 2)), length: 3 });
  const search = new ContactSearch(9, 3, arena);
  search.base = 2 ** 30 - 10;
  const found = [];
  for (let sweep = 0; sweep < 5; sweep++)
    search.within(index, { touch: (...two) => found.push(pair(...two)) });
  expect(search.base).toBeLessThan(100);
  expect(found).toEqual(new Array(5).fill('0+2'));
});

import { Rng } from '@sims/core';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Agent, AgentSet, Grid } from '../src';
import { ascending, expectEven, PROPERTY, refusal, times } from './helpers';

class Numbered extends Agent {
  constructor(number) {
    super();
    this.number = number;
  }
}

const numbersOf = (agents) => Array.from(agents, ({ number }) => number);
const isOdd = ({ number }) => number % 2 === 1;

function setOf(count, rng = new Rng(1)) {
  const set = new AgentSet(rng);
  set.create(count, (number) => new Numbered(number));
  return set;
}

const PASSES = {
  forEach: (set, visit) => set.forEach(visit),
  forEachShuffled: (set, visit) => set.forEachShuffled(visit),
  'for of'(set, visit) {
    for (const agent of set) visit(agent);
  },
};

it.each(Object.keys(PASSES))('with %s, gives one turn to each who was there and still lives', (pass) => {
  const property = fc.property(fc.nat(20), fc.nat(), (count, seed) => {
    const rng = new Rng(seed);
    const set = setOf(count, rng);
    const all = set.select();
    const living = () => all.filter(({ alive }) => alive);
    for (let step = 0; step < 5; step++) {
      const due = living();
      const turns = [];
      PASSES[pass](set, (agent) => {
        turns.push(agent.alive && due.includes(agent) ? agent.number : NaN);
        if (rng.chance(0.4)) all.push(set.add(new Numbered(all.length)));
        if (rng.chance(0.4)) set.pick().die();
        if (rng.chance(0.1)) agent.die();
        if (rng.chance(0.2)) set.forEachShuffled(() => undefined);
      });
      const hadTurns = due.filter(({ alive, number }) => alive || turns.includes(number));
      expect(pass === 'forEachShuffled' ? ascending(turns) : turns).toEqual(numbersOf(hadTurns));
    }
    const odd = living().filter(isOdd);
    expect([set.size, numbersOf(set), set.count(isOdd), numbersOf(set.select(isOdd))]).toEqual([
      living().length,
      numbersOf(living()),
      odd.length,
      numbersOf(odd),
    ]);
  });
  fc.assert(property, PROPERTY);
});

it('gives the same turns in a set that is large enough to be fetched in batches', () => {
  const COUNT = 6000;
  const set = setOf(COUNT);
  const all = set.select();
  const turns = [];
  set.forEachShuffled(({ number }) => {
    turns.push(number);
    all[(number + 1) % COUNT].die();
  });
  const dead = new Set();
  const expected = [];
  for (const number of new Rng(1).shuffled(numbersOf(all))) {
    if (dead.has(number)) continue;
    expected.push(number);
    dead.add((number + 1) % COUNT);
  }
  expect(turns).toEqual(expected);
});

it('draws every order and every agent as often, past the gaps', () => {
  const set = setOf(5);
  for (const agent of set.select(isOdd)) agent.die();
  expectEven(6, () => {
    let order = '';
    set.forEachShuffled(({ number }) => {
      order += number;
    });
    return order;
  });
  expectEven(3, () => set.pick());
  expectEven(2, () => set.pick(({ number }) => number > 0));
  expect([set.pick(isOdd), setOf(0).pick(), set.sum(({ number }) => number)]).toEqual([
    undefined,
    undefined,
    6,
  ]);
});

it('picks the same agents, whether or not it is looked at', () => {
  const picks = (look) => {
    const set = setOf(30);
    return times(30, () => {
      look(set);
      const agent = set.pick();
      agent.die();
      return agent.number;
    });
  };
  expect(picks((set) => set.count(isOdd))).toEqual(picks(() => undefined));
});

it('does not grow as its agents are replaced, even after a turn that throws', () => {
  const set = setOf(10);
  expect(() => set.forEachShuffled(() => null.field)).toThrow(TypeError);
  times(100, () =>
    set.forEach((agent) => {
      agent.die();
      set.add(new Numbered(0));
    }),
  );
  expect([set.size, set.agents.length]).toEqual([10, 30]);
});

it('lets an agent change sets, and takes one that dies off its map too', () => {
  const [well, sick] = [setOf(1), setOf(0)];
  const grid = new Grid(new Rng(1), { width: 1, height: 1 });
  const agent = grid.place(well.pick(), 0);
  expect(() => sick.add(agent)).toThrow(refusal('Numbered is in a set already'));
  expect(() => sick.remove(agent)).toThrow(refusal('Numbered is not in this set'));
  well.remove(agent);
  sick.add(agent);
  expect([well.has(agent), sick.has(agent), grid.size]).toEqual([false, true, 1]);

  agent.die();
  agent.die();
  expect([agent.alive, agent.id, sick.size, grid.size, grid.isEmpty(0)]).toEqual([false, 1, 0, 0, true]);
  for (const use of [
    () => well.add(agent),
    () => grid.place(agent, 0),
    () => grid.move(agent, 0),
    () => agent.x,
  ])
    expect(use).toThrow(refusal('Numbered has died'));
});

it.each([
  ['extends Agent', () => setOf(0).add({})],
  ['extends Agent', () => setOf(0).create(1, () => undefined)],
  ['a whole number from 0, not NaN', () => setOf(NaN)],
  ['rng as its first argument', () => new AgentSet()],
])('says %s', (message, use) => {
  expect(use).toThrow(refusal(message));
});

import { expect, it } from 'vitest';
import { rpg } from '@sims/rpg-party';
import { record, seeds } from './audit';

const play = (count, params) => seeds(count).map((seed) => rpg.create({ seed, params }).play().metrics());
const total = (runs, name) => runs.reduce((sum, run) => sum + Number(run[name]), 0);
const within = (least, most) => expect.toSatisfy((value) => value > least && value < most);

const TYPES = ['warrior', 'rogue', 'offensiveMage', 'defensiveMage'];

const recorded = seeds(1000).map((seed) => {
  const { run, events } = record(seed);
  return {
    metrics: run.metrics(),
    seen: new Set(events.map(({ spell, kind, potion }) => spell ?? kind ?? potion)),
  };
});
const runs = recorded.map(({ metrics }) => metrics);

it('has the risk that a story needs', () => {
  expect([total(runs, 'anyDeath'), total(runs, 'wiped')]).toEqual([within(400, 850), within(30, 250)]);
  expect(total(play(200, { hours: 48, encounterChance: 95 }), 'wiped') / 200).toEqual(within(0.35, 0.85));
  expect(total(runs, 'battles') / total(runs, 'hoursPlayed')).toBeCloseTo(0.5, 1);
});

it('uses every spell, monster and potion', () => {
  const seen = new Set(
    recorded.flatMap((one) => [...one.seen]).map((name) => name?.replace(' ', '').toLowerCase()),
  );
  const { spells, bestiary, potions } = rpg.params.defaults;
  expect(
    Object.keys({ ...spells, ...bestiary, ...potions }).filter((name) => !seen.has(name.toLowerCase())),
  ).toEqual([]);
});

it('gives each type something at which it leads', () => {
  const leader = (valueOf) => TYPES.toSorted((a, b) => valueOf(b) - valueOf(a))[0];
  const each = (name) => (type) => total(runs, type + name) / total(runs, `${type}SetOut`);
  expect(
    [each('Taken'), (type) => -each('Died')(type), each('Dealt'), each('Prevented')].map(leader),
  ).toEqual(['warrior', 'rogue', 'offensiveMage', 'defensiveMage']);
});

it.each(TYPES)('wipes out 10%% to 25%% of balanced parties with three more of the type %s', (type) => {
  const params = rpg.params.resolve(rpg.presets.balanced.params, { party: [...TYPES, type, type, type] });
  expect(total(play(500, params), 'wiped') / 500).toEqual(within(0.1, 0.25));
});

it('kills more with every step of difficulty', () => {
  const survivors = [0.7, 0.85, 1, 1.15, 1.3].map((difficulty) =>
    total(play(150, { difficulty }), 'survivors'),
  );
  expect(survivors.slice(1).every((count, index) => count < survivors[index])).toBe(true);
});

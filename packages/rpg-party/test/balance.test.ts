import { expect, it } from 'vitest';
import { rpg } from '@sims/rpg-party';
import { isRelease } from '../../../scripts/tier.mjs';
import { record, seeds } from './audit';

const play = (count, params) => seeds(count).map((seed) => rpg.create({ seed, params }).play().metrics());
const total = (runs, name) => runs.reduce((sum, run) => sum + Number(run[name]), 0);
const mean = (runs, name) => total(runs, name) / runs.length;
const within = (least, most) => expect.toSatisfy((value) => value > least && value < most);

const TYPES = ['warrior', 'rogue', 'offensiveMage', 'defensiveMage'];

const recorded = seeds(isRelease ? 1000 : 150).map((seed) => {
  const { run, events } = record(seed);
  return {
    metrics: run.metrics(),
    seen: new Set(events.map(({ spell, kind, potion }) => spell ?? kind ?? potion)),
  };
});
const runs = recorded.map(({ metrics }) => metrics);

it('has the risk that a story needs', () => {
  expect([mean(runs, 'anyDeath'), mean(runs, 'wiped')]).toEqual([within(0.4, 0.85), within(0.03, 0.25)]);
  const long = play(isRelease ? 200 : 15, { hours: 48, encounterChance: 95 });
  expect(mean(long, 'wiped')).toEqual(within(0.35, 0.85));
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

it.each(isRelease ? TYPES : ['rogue'])(
  'wipes out a tenth to a quarter of balanced parties with three more of the type %s',
  (type) => {
    const params = rpg.params.resolve(rpg.presets.balanced.params, { party: [...TYPES, type, type, type] });
    expect(mean(play(isRelease ? 500 : 60, params), 'wiped')).toEqual(within(0.1, 0.25));
  },
);

it('kills more with every step of difficulty', () => {
  const difficulties = isRelease ? [0.7, 0.85, 1, 1.15, 1.3] : [0.7, 1, 1.3];
  const survivors = difficulties.map((difficulty) =>
    total(play(isRelease ? 150 : 10, { difficulty }), 'survivors'),
  );
  expect(survivors.slice(1).every((count, index) => count < survivors[index])).toBe(true);
});

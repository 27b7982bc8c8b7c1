import { Observable, Rng } from '@sims/core';
import { describe, expect, it } from 'vitest';
import {
  Adventurer,
  Battle,
  DefensiveMage,
  Monster,
  OffensiveMage,
  Rogue,
  rpg,
  Warrior,
} from '@sims/rpg-party';
import { isRelease } from '../../../scripts/tier.mjs';
import { audit, record, seeds } from './audit';

const exactly = (value) => ({ min: value, max: value });
const DUMMY = {
  description: 'Straw.',
  threat: 2,
  coins: exactly(10),
  health: exactly(30),
  closeHit: exactly(50),
  closeDamage: exactly(0),
};
const against = (traits, count = 3) => ({
  hours: 3,
  encounterChance: 95,
  'bestiary.dummy': { ...DUMMY, ...traits },
  encounter: { Dummy: count },
});

function expectBalancedBooks(seed, params) {
  const { run, start, events } = record(seed, params);
  const metrics = run.metrics();
  expect([run.done, audit(start, events)]).toEqual([true, metrics]);
  expect([metrics.coinsFound, metrics.wiped || metrics.hoursPlayed]).toEqual([
    metrics.coinsHeld + metrics.coinsLost,
    metrics.wiped || run.params.hours,
  ]);
  expect(run.history.length).toBe(metrics.rounds + metrics.hoursPlayed - metrics.battles);
  return events;
}

describe('the books, kept from the events alone', () => {
  it.each([
    [{}, 300],
    [{ hours: 48, encounterChance: 95 }, 30],
    [{ difficulty: 1.5, partySize: 20, potionChance: 100 }, 30],
    [{ party: ['defensiveMage'], difficulty: 0.2 }, 60],
  ])('balance with %j', (params, count) => {
    for (const seed of seeds(isRelease ? count : count / 30)) expectBalancedBooks(seed, params);
  });

  it.each([
    [
      'a lost action',
      (events) =>
        events.toSpliced(
          events.findIndex(({ type }) => type === 'closed'),
          1,
        ),
    ],
    [
      'a second action',
      (events) => events.flatMap((event) => (event.type === 'closed' ? [event, event] : event)),
    ],
    [
      'a made coin',
      (events) =>
        events.map((event) => (event.type === 'coinsDivided' ? { ...event, coins: event.coins - 1 } : event)),
    ],
    ['a missed rest', (events) => events.filter(({ type }) => type !== 'partyRested')],
    [
      'a free spell',
      (events) => events.map((event) => (event.type === 'spellCast' ? { ...event, cost: 0 } : event)),
    ],
  ])('would show %s', (_, tamper) => {
    const { start, events } = record(1);
    expect(() => audit(start, tamper(events))).toThrow(expect.objectContaining({ code: 'ERR_ASSERTION' }));
  });
});

it.each([
  [
    'only ward',
    against(
      {
        defensiveMagic: exactly(100),
        mana: exactly(1e6),
        spells: ['barrier', 'Mist Veil', 'stoneskin'],
        health: exactly(500),
      },
      9,
    ),
  ],
  [
    'cannot be hit',
    { ...against({ dodge: exactly(100) }), party: ['warrior', 'rogue'], 'combat.sureRolls': 0 },
  ],
  ['cannot be worn down', against({ health: exactly(1e6), armor: exactly(1e6) })],
  [
    'drain without end',
    {
      ...against({
        health: exactly(1e4),
        offensiveMagic: exactly(100),
        mana: exactly(1e6),
        spells: ['lifeDrain'],
      }),
      'adventurers.rogue.health': exactly(1e6),
      party: ['rogue'],
    },
  ],
])('ends every battle against monsters that %s', (_, params) => {
  const events = seeds(isRelease ? 10 : 2).flatMap((seed) => expectBalancedBooks(seed, params));
  expect(Math.max(...events.map(({ round = 0 }) => round))).toBeLessThanOrEqual(50);
  expect(events.some(({ type, cause }) => type === 'died' && cause === 'exhaustion')).toBe(true);
});

describe('the party', () => {
  const parties = seeds(300).map((seed) => rpg.create({ seed }).view().party);

  it('has seven with names of their own, one of each type among them', () => {
    for (const party of parties)
      expect([
        party.length,
        new Set(party.map(({ name }) => name)).size,
        new Set(party.map(({ kind }) => kind)).size,
      ]).toEqual([7, 7, 4]);
    expect(
      parties
        .flat()
        .every(({ age, health, abilities }) => age >= 17 && age <= 75 && health === abilities.health),
    ).toBe(true);
  });

  it('ranks its types as the rules do, whatever is drawn', () => {
    const { warrior, rogue, offensiveMage, defensiveMage } = rpg.params.defaults.adventurers;
    const above = (first, second, names) =>
      names.forEach((name) => expect(first[name].min, name).toBeGreaterThan(second[name].max));
    above(warrior, rogue, ['health', 'closeHit', 'closeDamage']);
    for (const mage of [offensiveMage, defensiveMage])
      above(rogue, mage, ['health', 'closeHit', 'closeDamage', 'rangedHit', 'rangedDamage']);
  });

  it('can be fixed, and so can what it meets', () => {
    const { start, ofType } = record(1, {
      party: ['Offensive Mage', 'rogue'],
      encounter: { wolf: 2, Troll: 1, goblin: 0 },
      difficulty: 0.1,
    });
    expect(start.party.map(({ kind }) => kind)).toEqual(['Offensive Mage', 'Rogue']);
    expect(new Set(ofType('battleStarted').map(({ foes }) => foes))).toEqual(
      new Set(['a Troll and 2 Wolves']),
    );
  });
});

describe('fighters who are built by hand', () => {
  const worldOf = (params) => ({
    params: rpg.params.resolve(params),
    rng: new Rng(1),
    events: new Observable(),
  });

  it('take what they are not given from their traits', () => {
    const warrior = new Warrior({ id: 1, abilities: { armor: 0 } }, worldOf());
    expect(warrior.view()).toMatchObject({ name: 'the Warrior', age: 32, health: 50 });
    expect([warrior.abilities.closeHit, warrior.abilities.armor, warrior.mana, warrior.exposure]).toEqual([
      78, 0, 0, 5,
    ]);
    const mage = new OffensiveMage({ id: 2, name: 'Ada' }, worldOf());
    expect([mage.kind, ...mage.spells.map(({ name }) => name)]).toEqual([
      'Offensive Mage',
      'Frost Lance',
      'Fireball',
      'Life Drain',
    ]);
  });

  it('take a monster from the bestiary, as strong as the difficulty says', () => {
    const wolf = (params) => new Monster({ id: 1, kind: 'wolf' }, worldOf(params));
    expect([wolf().name, wolf().health, wolf({ difficulty: 2 }).health, wolf().coins]).toEqual([
      'the Wolf',
      16,
      32,
      2,
    ]);
  });

  it('fight a battle to its end, with weapons and spells', () => {
    const world = worldOf();
    const party = [Warrior, Rogue, OffensiveMage, DefensiveMage].map((Type, id) => new Type({ id }, world));
    const goblins = [4, 5, 6, 7, 8].map((id) => new Monster({ id, kind: 'goblin' }, world));
    const sentences = [];
    world.events.onAny((event) => sentences.push(rpg.describe(event)));
    const battle = new Battle(1, party, goblins, world);
    while (!battle.over) battle.playRound();
    expect(battle.won).toBe(true);
    expect(sentences.join('\n')).toMatch(/Offensive Mage casts/);
    expect(sentences.join('\n')).not.toMatch(/undefined|NaN/);
  });

  it('say what is missing', () => {
    class Bard extends Adventurer {}
    expect(() => new Bard({ id: 1 }, worldOf())).toThrow(/This Bard has no health/);
    expect(() => new Monster({ id: 1, kind: 'trol' }, worldOf())).toThrow(/no "trol".*Did you mean troll/);
    const traits = { health: exactly(5), spells: ['hymn'] };
    expect(() => new Bard({ id: 1, traits }, worldOf())).toThrow(/no spell "hymn"/);
  });
});

it('lets a mage out of mana act all the same', () => {
  const { ofType } = record(1, {
    ...against({ health: exactly(99), rangedHit: exactly(9) }, 1),
    party: ['offensiveMage'],
    hours: 1,
  });
  expect(ofType('spellCast').at(-1).mana).toBeLessThan(3);
  expect(ofType('attacked').some(({ actor, range }) => actor.id === 1 && range === 'ranged')).toBe(true);
});

it('scales monsters smoothly with difficulty', () => {
  const healths = seeds(200).flatMap((seed) =>
    record(seed, { ...against({}), hours: 1, difficulty: 1.01 })
      .ofType('battleStarted')
      .flatMap(({ monsters }) => monsters.map(({ health }) => health)),
  );
  expect(healths.reduce((sum, health) => sum + health) / healths.length).toBeCloseTo(30.3, 1);
});

it.each([
  [{ hours: 0 }, /hours must be a whole number from 1 to 48/],
  [{ hours: 49 }, /from 1 to 48/],
  [{ hours: 2.5 }, /from 1 to 48/],
  [{ encounterChance: 4 }, /a percentage from 5 to 95/],
  [{ encounterChance: '96%' }, /from 5 to 95/],
  [{ 'bestiary.ogre': { ...DUMMY, closeHit: undefined } }, /bestiary.ogre.closeHit.min is missing/],
  [{ 'bestiary.ogre': { ...DUMMY, description: undefined } }, /bestiary.ogre.description is missing/],
  [
    { 'bestiary.ogre': { ...DUMMY, spells: ['firebal'] } },
    /bestiary.ogre.spells.0 names no spell: "firebal". Did you mean fireball/,
  ],
  [{ 'encounter.trol': 1 }, /Did you mean troll/],
  [{ 'encounter.troll': 0 }, /at least one monster/],
  [{ party: ['bard'] }, /party.0 must be warrior, rogue/],
  [{ 'adventurers.warrior.spells': ['fireball'] }, /a Warrior always closes/],
  [
    {
      bestiary: Object.fromEntries(
        Object.keys(rpg.params.defaults.bestiary).map((kind) => [kind, { weight: 0 }]),
      ),
    },
    /weight is above 0/,
  ],
])('refuses %j', (params, message) => {
  expect(() => rpg.create({ seed: 1, params })).toThrow(message);
});

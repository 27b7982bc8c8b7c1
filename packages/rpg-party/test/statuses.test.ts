import { Observable, Rng } from '@sims/core';
import { checkModel } from '@sims/core/testing';
import {
  Battle,
  DefensiveMage,
  extendRpg,
  Monster,
  questOf,
  rpg,
  Status,
  Ward,
  Warrior,
} from '@sims/rpg-party';
import { expect, it } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';

/** Ada and Bo against a Troll. Every weapon does 10, and hits unless `closeHit` is given. */
function arena({ closeHit = 100, health = 200, seed = 1 } = {}) {
  const events = new Observable();
  const heard = [];
  events.onAny((event) => heard.push(event));
  const params = rpg.params.resolve({ combat: { sureRolls: 0, criticalShare: 0, leastDamage: 100 } });
  const world = { params, rng: new Rng(seed), events };
  const abilities = { health: 200, closeHit, closeDamage: 10, armor: 0, dodge: 0 };
  const ada = new Warrior({ id: 1, name: 'Ada', abilities }, world);
  const bo = new DefensiveMage({ id: 2, name: 'Bo', abilities }, world);
  bo.act = () => undefined;
  const troll = new Monster({ id: 3, kind: 'troll', abilities: { ...abilities, health } }, world);
  const battle = new Battle(1, [ada, bo], [troll], world);
  ada.act = () => ada.perform({ verb: 'strike', target: troll }, battle);
  troll.act = () => troll.perform({ verb: 'strike', target: ada }, battle);
  const play = (rounds) => {
    for (let round = 0; round < rounds && !battle.over; round++) battle.playRound();
  };
  const told = (pattern) => heard.map(rpg.describe).filter((line) => pattern.test(line));
  return { ada, bo, troll, battle, play, heard, told };
}

const status = (name, hooks, setup) => Object.assign(new Status(setup), { name, ...hooks });
const POISON = {
  onTurn() {
    this.hurt(3);
  },
};
const STUN = {
  onTurn() {
    this.skipTurn();
  },
};

it('hurts in each of its rounds, to the credit of its source, and wears off', () => {
  const { bo, troll, play, told } = arena();
  troll.afflict(status('poison', POISON, { source: bo, rounds: 2 }));
  play(1);
  expect(troll.view().statuses).toEqual([{ name: 'poison', source: 2, rounds: 1 }]);
  play(3);
  expect(told(/poison/)).toEqual([
    "Bo's poison takes hold of the Troll for 2 rounds.",
    expect.stringMatching(/^Bo's poison hurts the Troll: 3 damage \(1\d7 left\)\.$/),
    expect.stringMatching(/hurts/),
    'The poison on the Troll wears off.',
  ]);
  expect([bo.tally.dealt, troll.health, troll.statuses]).toEqual([6, 154, []]);
});

it.each([
  ['hurt', POISON.onTurn],
  [
    'wound',
    function wounding() {
      this.bearer.wound(3);
    },
  ],
])('makes its source the killer, by %s, and the dead do not act', (_, onTurn) => {
  const { ada, bo, troll, play, heard } = arena({ health: 3, closeHit: 0 });
  troll.afflict(status('poison', { onTurn }, { source: bo }));
  ada.afflict(status('luck', {}, { source: bo }));
  play(1);
  expect(heard.at(-1)).toMatchObject({ type: 'died', cause: "Bo's poison", killer: 'Defensive Mage' });
  expect([bo.tally.slain, ada.tally.slain, troll.tally.slain]).toEqual([1, 0, 0]);
  expect([ada.statuses, troll.view().statuses]).toEqual([[], []]);
});

it.each([1, 2, 3, 4])('costs as many turns as it has rounds, whoever acts first: seed %i', (seed) => {
  const { ada, troll, play, told } = arena({ seed });
  ada.onHit = (target) => {
    target.afflict(status('stun', STUN, { source: ada, rounds: 2 }));
    ada.onHit = () => undefined;
  };
  play(5);
  expect(told(/loses/)).toEqual(new Array(2).fill("The Troll loses a turn to Ada's stun."));
  expect([ada.health, troll.health]).toEqual([170, 150]);
});

it('does not count the turn in which a fighter gives it to itself', () => {
  const { ada, troll, play } = arena();
  ada.onHit = () => {
    ada.afflict(status('rage', { blowGiven: (damage) => damage * 2 }, { source: ada, rounds: 1 }));
    ada.onHit = () => undefined;
  };
  play(3);
  expect(troll.health).toBe(160);
});

it('shares the credit for a blow that it changes', () => {
  const { ada, bo, troll, play, told } = arena({ health: 25 });
  const hooks = { blowGiven: (damage) => damage + 4, blowTaken: (damage) => damage - 1 };
  ada.afflict(status('blessing', hooks, { source: bo }));
  play(2);
  expect(told(/adds/).map((line) => line.split(': ')[1])).toEqual([
    '14 damage (blessing adds 4; 11 left).',
    '14 damage (blessing adds 1).',
  ]);
  expect([ada.tally, bo.tally.dealt, troll.alive]).toMatchObject([{ dealt: 20, slain: 1 }, 5, false]);
  expect(bo.tally.prevented).toBe(told(/blessing stops 1/).length);
  expect(bo.tally.prevented).toBeGreaterThan(0);
});

it('has the credit for an attack that it makes hit or miss', () => {
  const lucky = arena({ closeHit: 0 });
  lucky.ada.afflict(status('luck', { chanceToHit: (chance) => chance + 100 }, { source: lucky.bo }));
  lucky.play(1);
  expect(lucky.told(/and hits thanks to the luck: 10 damage \(190 left\)/)).toHaveLength(1);
  expect([lucky.ada.tally.dealt, lucky.bo.tally.dealt]).toEqual([0, 10]);

  const { ada, bo, troll, play, told } = arena();
  troll.afflict(status('blindness', { chanceToHit: () => 0, blowGiven: () => 99 }, { source: bo }));
  play(1);
  expect(told(/but the blindness makes it miss/)).toHaveLength(1);
  expect([ada.health, bo.tally.prevented]).toEqual([200, 10]);
});

it('heals no further than full health, as damage prevented', () => {
  const { ada, bo, play, told } = arena({ closeHit: 0 });
  function onTurn() {
    this.heal(4);
  }
  ada.wound(6);
  ada.afflict(status('balm', { onTurn }, { source: bo }));
  play(3);
  expect(told(/heals/)).toEqual([
    "Bo's balm heals Ada: 4 health (now 198).",
    "Bo's balm heals Ada: 2 health (now 200).",
  ]);
  expect(bo.tally.prevented).toBe(6);
});

it('takes the place of its like unless it stacks, and can be cured', () => {
  const { ada, bo, troll, told } = arena();
  troll.afflict(status('poison', POISON, { source: ada, rounds: 1 }));
  troll.afflict(status('poison', POISON, { source: bo, rounds: 5 }));
  troll.afflict(status('poison', { stacks: true }, { source: ada }));
  expect(troll.view().statuses.map(({ rounds }) => rounds)).toEqual([5, null]);
  expect([troll.cure('poison'), troll.cure('poison'), troll.hasStatus('poison')]).toEqual([
    true,
    false,
    false,
  ]);
  expect(told(/cured/)[0]).toBe('The Troll is cured of the poison.');
});

it('is told after the attack that set it off', () => {
  const { ada, bo, troll, play, heard } = arena({ health: 15 });
  function blowTaken(damage, attacker) {
    this.hurt(99, attacker);
    return damage;
  }
  ada.act = () => undefined;
  ada.afflict(status('thorns', { blowTaken }, { source: bo }));
  play(1);
  expect(heard.slice(-3).map(({ type }) => type)).toEqual(['attacked', 'statusHurt', 'died']);
  expect([bo.tally.dealt, bo.tally.slain, troll.alive]).toEqual([15, 1, false]);
});

it('is what a ward is', () => {
  class Half extends Ward {
    soak(damage) {
      return damage / 2;
    }
  }
  const { ada, bo, play, told } = arena();
  ada.afflict(new Half('Shade', bo, 1, 2));
  play(1);
  expect(ada.view()).toMatchObject({ wards: ['Shade'], statuses: [{ name: 'Shade', source: 2, rounds: 2 }] });
  play(2);
  expect([ada.health, bo.tally.prevented, told(/takes hold|wears off/)]).toEqual([180, 10, []]);
});

it.each([
  [() => status('x', {}, undefined), /needs a fighter as its source/],
  [({ bo }) => status('x', {}, { source: bo, rounds: 1.5 }), /whole number of rounds, not 1.5/],
  [({ bo }) => new Status({ source: bo }), /needs a name/],
  [({ bo }) => status('x', { blowTaken: () => undefined }, { source: bo }), /blowTaken must give a number/],
  [({ bo }) => status('x', { chanceToBeHit: () => NaN }, { source: bo }), /chanceToBeHit must give a number/],
  [
    ({ bo }) => {
      const shared = status('x', {}, { source: bo });
      bo.afflict(shared);
      return shared;
    },
    /Make a new one for each target/,
  ],
  [
    ({ bo }) => {
      const slip = status('x', { onTurn: () => slip.hurt(undefined) }, { source: bo });
      return slip;
    },
    /hurt takes a number of 0 or more, not undefined/,
  ],
])('says what to change in mistake %#', (make, message) => {
  const field = arena();
  expect(() => {
    field.troll.afflict(make(field));
    field.play(1);
  }).toThrow(message);
});

class Venom extends Status {
  name = 'venom';
  onTurn() {
    this.hurt(9);
    if (this.world.rng.chance(0.5)) this.skipTurn();
  }
}
class Spider extends Monster {
  onHit(target) {
    target.afflict(new Venom({ source: this, rounds: 4 }));
  }
}
const web = extendRpg({ id: 'web', rulesVersion: 1, monsters: { goblin: Spider }, fork: 'copy' });
const NEST = { hours: 2, encounterChance: 95, encounter: { goblin: 9 }, party: ['warrior', 'rogue'] };

it('never asks a player for the turn of one who loses it, so that auto gives the adventure', () => {
  const eventsOf = (model, seed, policy) => {
    const run = model.create({ seed, params: NEST });
    const events = [];
    run.onAny((event) => events.push(event));
    run.play(policy);
    return events;
  };
  const seeds = [1, 2, 3, 4, 5];
  const stories = seeds.map((seed) => eventsOf(web, seed));
  expect(seeds.map((seed) => eventsOf(questOf(web), seed, 'auto'))).toEqual(stories);
  expect(stories.flat().some(({ type }) => type === 'statusCostTurn')).toBe(true);
  expect(stories.flat().some(({ cause, killer }) => /venom$/.test(cause) && killer === 'Goblin')).toBe(true);
  checkModel(web, { params: NEST, seeds: isRelease ? seeds : [1] });
});

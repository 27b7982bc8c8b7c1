import { checkModel } from '@sims/core/testing';
import { expect, it } from 'vitest';
import { Adventurer, BoltSpell, extendRpg, Monster, Rogue, Spell, Warrior } from '@sims/rpg-party';
import { isRelease } from '../../../scripts/tier.mjs';

const extend = (mod) => extendRpg({ id: 'mine', rulesVersion: 1, fork: 'copy', ...mod });
const exactly = (value) => ({ min: value, max: value });
const FIGHTER = { health: exactly(60), closeHit: exactly(70), closeDamage: exactly(6) };

function eventsOf(model, params) {
  const run = model.create({ seed: 1, params: { encounterChance: 95, ...params } });
  const events = [];
  run.onAny((event) => events.push(event));
  run.play();
  return { events, metrics: run.metrics() };
}

class Hymn extends Spell {
  static traits = { cost: 1, power: exactly(1) };
  school = 'defensiveMagic';
  candidates(caster) {
    return [caster];
  }
  worthOn() {
    return 1;
  }
  takeEffect() {
    return {};
  }
}

class Bard extends Adventurer {
  static traits = {
    ...FIGHTER,
    age: exactly(30),
    defensiveMagic: exactly(60),
    mana: exactly(3),
    spells: ['hymn'],
  };
  type = 'bard';
}

it('tells of a spell that neither strikes nor wards as cast, unless its roll fails', () => {
  const model = extend({ effects: { hymn: Hymn }, adventurers: { bard: Bard } });
  const castings = eventsOf(model).events.filter(({ spell }) => spell === 'Hymn');
  const told = castings.map(
    (event) => `${event.roll <= event.needed} ${/ (casts|tries) Hymn/.exec(model.describe(event))[1]}`,
  );
  expect(new Set(told)).toEqual(new Set(['true casts', 'false tries']));
});

it('gives a new type a place in every party, and metrics of its own', () => {
  const model = extend({ effects: { hymn: Hymn }, adventurers: { bard: Bard } });
  expect(eventsOf(model, { partySize: 5 }).metrics).toMatchObject({ bardSetOut: 1, rogueSetOut: 1 });
  const { metrics } = eventsOf(model, { party: ['bard', 'bard'] });
  expect([metrics.bardSetOut, metrics.bardDealt > 0, metrics.warriorDealt]).toEqual([2, true, 0]);
  checkModel(
    model,
    isRelease
      ? { params: { hours: 6 } }
      : { params: { hours: 1, encounterChance: 95, party: ['bard'], encounter: { goblin: 1 } }, seeds: [1] },
  );
});

it('lets a monster have tactics of its own', () => {
  class Stalker extends Monster {
    static traits = { ...FIGHTER, description: 'It hunts mages.', threat: 3, coins: exactly(1) };
    chooseTarget(opponents) {
      return opponents.find(({ kind }) => kind === 'Offensive Mage') ?? super.chooseTarget(opponents);
    }
  }
  const params = { hours: 3, encounter: { stalker: 1 }, party: ['rogue', 'rogue', 'offensiveMage'] };
  const closings = eventsOf(extend({ monsters: { stalker: Stalker } }), params).events.filter(
    ({ type }) => type === 'closed',
  );
  expect(new Set(closings.map(({ actor, target }) => `${actor.name} ${target.id}`))).toEqual(
    new Set(['the Stalker 3']),
  );
});

it('tells of each death once, however it was dealt', () => {
  class Reaper extends Monster {
    act(battle) {
      battle.opponentsOf(this)[0].wound(1000);
    }
  }
  const { events, metrics } = eventsOf(extend({ monsters: { goblin: Reaper } }), {
    encounter: { goblin: 9 },
  });
  const deaths = events.filter(({ type, side }) => type === 'died' && side === 'party');
  expect([metrics.wiped, deaths.map(({ cause }) => cause)]).toEqual([
    true,
    new Array(7).fill(expect.stringMatching(/^Goblin/)),
  ]);
});

it("replaces a stock effect's class in every spell that has it", () => {
  class Feeble extends BoltSpell {
    rollPower() {
      return 1;
    }
  }
  const { events } = eventsOf(extend({ effects: { bolt: Feeble } }));
  const rolled = events
    .filter(({ effect, blows }) => effect === 'bolt' && blows)
    .map(({ blows: [blow] }) => blow.damage + blow.prevented.reduce((sum, { amount }) => sum + amount, 0));
  expect(new Set(rolled)).toEqual(new Set([1]));
});

it.each([
  [
    { adventurers: { knight: Warrior } },
    /adventurers.knight, whose type is "warrior". Write readonly type = 'knight'/,
  ],
  [{ adventurers: { bard: Bard } }, /adventurers.bard.spells.0 names no spell: "hymn"/],
  [{ monsters: { lich: class Lich extends Monster {} } }, /Give Lich its static traits/],
  [{ effects: { hymn: Rogue } }, /a class that extends Spell, not Rogue/],
])('says what to change in mistake %#', (mod, message) => {
  expect(() => extend(mod)).toThrow(message);
});

import { Rng } from '@sims/core';
import { dialogueOf } from '@sims/core/internal';
import { checkModel } from '@sims/core/testing';
import { describe, expect, it } from 'vitest';
import { extendRpg, Monster, quest, questOf, rpg, Spell } from '@sims/rpg-party';
import { inReachOf } from '@sims/rpg-party/internal';
import { isRelease } from '../../../scripts/tier.mjs';
import { audit, seeds } from './audit';

const exactly = (value) => ({ min: value, max: value });

function play(model, seed, params, policy) {
  const run = model.create({ seed, params });
  const [start, events] = [run.view(), []];
  run.onAny((event) => events.push(event));
  return { start, events, metrics: run.play(policy).metrics() };
}

/** Compared as text, which is many times quicker than a deep equality. */
function differing(adventure, commanded, count, params) {
  const told = ({ events, metrics }) => JSON.stringify([events, metrics]);
  return seeds(count).filter(
    (seed) => told(play(commanded, seed, params, 'auto')) !== told(play(adventure, seed, params)),
  );
}

/** The first position at which `isWanted` holds of the actor. */
function turnWhere(isWanted, params) {
  for (let seed = 0; ; seed++) {
    const game = quest.create({ seed, params: { encounterChance: 95, hours: 2, ...params } });
    while (!game.done) {
      const view = game.view();
      const actor = view.party.find(({ id }) => id === view.turn?.actor);
      if (actor && isWanted(actor, view)) return game;
      game.step(game.actions()[0]);
    }
  }
}

const isFree = (actor, { battle }) => inReachOf(actor, battle.monsters).length === 0;
const atStart = (kind, params = { encounter: { goblin: 6, troll: 1 } }) =>
  turnWhere(
    (actor, view) =>
      actor.kind === kind &&
      view.hour === 1 &&
      view.battle.round === 1 &&
      isFree(actor, view) &&
      view.battle.monsters.every(({ health, abilities }) => health === abilities.health),
    params,
  );

describe('left to auto, a quest is the adventure', () => {
  it('by default', () => expect(differing(rpg, quest, isRelease ? 1000 : 4)).toEqual([]));

  it.each([
    { hours: 1, encounterChance: 95 },
    { difficulty: 100, party: ['rogue'] },
    { difficulty: 0.01, partySize: 20, hours: 6 },
    { hours: 6, combat: { fatigueAfter: 1, fatigue: 40 } },
    { hours: 3, combat: { sureRolls: 50, criticalShare: 100, groupSize: 2 }, potionChance: 100 },
    { hours: 3, party: ['defensiveMage', 'defensiveMage'], encounter: { shaman: 3, warlock: 1 } },
  ])('with %j', (params) => expect(differing(rpg, quest, isRelease ? 30 : 3, params)).toEqual([]));
});

it('keeps the contract: it repeats, forks and saves', () => {
  const brief = {
    hours: 2,
    encounterChance: 60,
    party: ['rogue', 'offensiveMage'],
    encounter: { goblin: 2 },
  };
  expect(() => checkModel(quest, { params: brief, seeds: isRelease ? [1, 2, 3] : [1] })).not.toThrow();
});

it.each(['random', 'best'])('keeps the books and the rules of a battle under %s', (policy) => {
  for (const seed of seeds(isRelease ? 25 : 3)) {
    const { start, events, metrics } = play(quest, seed, { hours: 8 }, policy);
    expect(audit(start, events, { isCommanded: true })).toEqual(metrics);
  }
});

it('takes every action that it lists, at the chance and the damage that it shows', () => {
  const game = quest.create({ seed: 4, params: { hours: 3, encounterChance: 95, difficulty: 0.7 } });
  let hits = 0;
  for (const rng = new Rng(1); !game.done; game.step(rng.pick(game.actions()))) {
    for (const action of game.actions()) {
      const [twin, events] = [game.fork(), []];
      twin.onAny((event) => events.push(event));
      twin.step(action);
      const shown = game.view().turn?.attacks.find((attack) => attack.action === action);
      if (!shown || shown.verb === 'close') continue;
      const [{ needed, target, outcome, damage, prevented }] = events;
      expect([needed, target.id]).toEqual([shown.chance, shown.target]);
      if (outcome !== 'hit' || prevented.some(({ source }) => source !== 'armour')) continue;
      hits++;
      expect(damage).toSatisfy((dealt) => dealt >= shown.damage.min && dealt <= shown.damage.max);
    }
  }
  expect(hits).toBeGreaterThan(20);
});

it('says who acts next in the round', () => {
  const game = atStart('Rogue', {
    encounter: { wyvern: 2 },
    difficulty: 1,
    bestiary: { wyvern: { rangedDamage: exactly(1), health: exactly(900) } },
  });
  const { turn, battle } = game.view();
  const actors = [];
  game.onAny((event) => actors.push(event.actor?.id ?? event.type));
  while (game.view().battle.round === battle.round) game.step('auto');
  expect(actors.slice(0, actors.indexOf('roundStarted'))).toEqual([turn.actor, ...turn.upNext]);
});

it.each([
  ['Warrior', 'shoot 8', /cannot shoot, and must close/],
  ['Warrior', 'strike 8', /is not at close range with Goblin 1/],
  ['Warrior', 'cast fireball 8', /knows no spells/],
  ['Rogue', 'shoot 1', /is of the party/],
  ['Rogue', 'shoot 99', /Nobody in this battle has the id 99/],
  ['Rogue', 'next', /turn: strike ID, shoot ID/],
  ['Offensive Mage', 'cast firebal 8', /Did you mean fireball/],
  ['Offensive Mage', 'cast fireball 8 8', /each target once/],
  ['Offensive Mage', 'cast fireball 8 9 10 11 12', /at most 4 targets/],
  ['Defensive Mage', 'cast barrier 8', /and not on Goblin 1/],
])('refuses a %s who is told to %s, and changes nothing', (kind, action, reason) => {
  const game = atStart(kind);
  const twin = game.fork();
  expect(() => game.step(action)).toThrow(reason);
  expect(game.play('auto').view()).toEqual(twin.play('auto').view());
});

it('lets one who is closed on only strike, a caster only with mana, and nobody fight between battles', () => {
  const pinned = turnWhere((actor) => actor.kind === 'Offensive Mage' && actor.closedOnBy.length > 0);
  const [foe] = pinned.view().turn.attacks.map(({ target }) => target);
  expect(pinned.actions().filter((action) => !action.startsWith('strike'))).toEqual(['auto']);
  for (const action of [`shoot ${foe}`, `close ${foe}`, `cast fireball ${foe}`])
    expect(() => pinned.step(action)).toThrow(/can only strike/);

  const poor = atStart('Offensive Mage', { adventurers: { offensiveMage: { mana: exactly(5) } } });
  expect(() => poor.step('cast fireball 8')).toThrow(/takes 6 mana, and \w+ has 5/);
  expect(() => quest.create({ seed: 1 }).step('auto')).toThrow(/the one action is next/);
});

describe('policies', () => {
  const dead = (policy, count, params) =>
    seeds(count).reduce(
      (sum, seed) => sum + 7 - quest.create({ seed, params }).play(policy).metrics().survivors,
      0,
    );

  it('lose fewer under best than under auto', () => {
    const hard = { hours: 2, encounterChance: 95, difficulty: 1.4 };
    const games = isRelease ? 500 : 40;
    expect(dead('best', games, hard)).toBeLessThan(0.9 * dead('auto', games, hard));
  });

  it.runIf(isRelease)('lose far fewer under search than at random', () => {
    const one = { hours: 1, encounterChance: 95, difficulty: 1.2 };
    expect(dead('search', 8, one)).toBeLessThan(0.5 * dead('random', 8, one));
  });

  it('win a small fight by search', () => {
    const params = { hours: 1, encounterChance: 95, party: ['rogue'], encounter: { goblin: 2 } };
    const metrics = quest.create({ seed: 1, params }).play('search').metrics();
    expect(metrics).toMatchObject({ survivors: 1, monstersSlain: 2 });
  });
});

it("commands a mod's party, with the mod's spells, monsters, events and metrics", () => {
  class Jeer extends Spell {
    static traits = { cost: 1, power: exactly(1) };
    school = 'offensiveMagic';
    candidates(caster, battle) {
      return battle.opponentsOf(caster);
    }
    worthOn() {
      return 0;
    }
    takeEffect(_, [{ name }]) {
      return { events: [{ type: 'jeered', name }] };
    }
  }
  class Imp extends Monster {
    static traits = {
      description: 'Small.',
      threat: 1,
      coins: exactly(1),
      health: exactly(30),
      closeHit: exactly(5),
      closeDamage: exactly(1),
      rangedHit: exactly(5),
    };
  }
  const mod = extendRpg({
    id: 'rude',
    rulesVersion: 3,
    effects: { jeer: Jeer },
    monsters: { imp: Imp },
    describe: ({ name }) => `${name} blushes.`,
    metrics: { jeers: { kind: 'number', meaning: 'Jeers', sum: ({ type }) => type === 'jeered' } },
  });
  const params = {
    hours: 2,
    encounterChance: 95,
    party: ['offensiveMage'],
    encounter: { imp: 1 },
    combat: { sureRolls: 0 },
    adventurers: { offensiveMage: { spells: ['jeer'], offensiveMagic: exactly(100) } },
  };
  const commanded = questOf(mod);
  expect(commanded).toMatchObject({ id: 'rude-quest', family: 'quest', rulesVersion: 3 });
  expect(differing(mod, commanded, 10, params)).toEqual([]);

  const game = commanded.create({ seed: 1, params });
  const said = [];
  const dialogue = dialogueOf(game, (line) => said.push(line));
  dialogue.begin();
  for (const line of ['march', 'jeer at the imp']) dialogue.hear(line);
  expect(said).toContain('The Imp blushes.');
  expect(commanded.load(game.save()).metrics().jeers).toBe(1);
  expect(() => questOf(quest)).toThrow(/needs a model that extendRpg has made/);
});

describe('the dialogue', () => {
  function hear(game, ...lines) {
    const [said, before] = [[], game.history.length];
    const dialogue = dialogueOf(game, (line) => said.push(line));
    dialogue.begin();
    for (const line of lines) dialogue.hear(line);
    return { said, taken: game.history.slice(before) };
  }

  it.each([
    ['Rogue', 'shoot goblin 2', /^shoot 9$/],
    ['Rogue', 'Shoot at the Troll', /^shoot 14$/],
    ['Rogue', 'goblin3', /^shoot 10$/],
    ['Rogue', 'close on 12', /^close 12$/],
    ['Warrior', 'troll', /^close 14$/],
    ['Offensive Mage', 'cast frost lance goblin 2', /^cast frostLance 9$/],
    ['Offensive Mage', 'cast fireball troll', /^cast fireball \d+ \d+ \d+ 14$/],
    ['Offensive Mage', 'fireball goblin 1, goblin 2, 10 and 11', /^cast fireball( (8|9|10|11)){4}$/],
    ['Defensive Mage', 'barrier 1', /^cast barrier 1$/],
    ['Defensive Mage', 'cast stoneskin 1 2', /^cast stoneskin (1 2|2 1)$/],
  ])('reads, for a %s, %s', (kind, line, action) => {
    expect(hear(atStart(kind), line).taken).toEqual([expect.stringMatching(action)]);
  });

  it.each([
    ['shoot gobblin 2', /Nobody here is called "gobblin 2". Did you mean Goblin 2/],
    ['shoot goblin 77', /Nobody here is called/],
    ['shoot', /Name one monster/],
    ['shot 8', /Did you mean shoot/],
    ['auto war', /auto round or auto battle/],
    ['march', /Nobody retreats/],
  ])('answers %s with a reason, and takes no turn', (line, reason) => {
    const { said, taken } = hear(atStart('Rogue'), line);
    expect([said.at(-1), taken]).toEqual([expect.stringMatching(reason), []]);
  });

  it('lists the choices with their chances, within 80 columns', () => {
    const game = atStart('Offensive Mage');
    const [{ chance, damage }] = game.view().turn.attacks;
    const { said } = hear(game, 'look', 'party', 'help');
    expect(said.join('\n')).toMatch(new RegExp(`8  Goblin 1 .* ${chance}%, ${damage.min}-${damage.max}`));
    expect(said.join('\n')).toMatch(/cast fireball +6 mana +\d+% +7-12 damage, up to 4 targets/);
    expect(said.filter((line) => / {2}\S+ {2}/.test(line) && line.length > 79)).toEqual([]);
  });

  it('leaves a round or a battle to auto, and hints what best would do', () => {
    const game = atStart('Rogue');
    const [best] = game.fork().follow('best');
    expect(hear(game, 'hint').said.at(-1)).toContain(`Try "${best}".`);
    expect(new Set(hear(game, 'auto round').taken)).toEqual(new Set(['auto']));
    expect(game.view().battle.round).toBe(2);
    hear(game, 'auto battle');
    expect(game.view()).toMatchObject({ hour: 1, battle: null, turn: null });
  });
});

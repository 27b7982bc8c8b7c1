import { param } from '@sims/core';
import { checkModel } from '@sims/core/testing';
import { extendHalloween, halloween, Werewolf } from '@sims/halloween';
import { extendRpg, questOf } from '@sims/rpg-party';
import { extendMaze, maze } from '@sims/rpsls-maze';
import { extendOutbreak } from '@sims/zombie-sim';
import { expect, it } from 'vitest';
import crypt from '../dist/halloween/crypt.js';
import orchard from '../dist/halloween/poison.js';
import copenhagen from '../dist/maze/learner.js';
import fleeing from '../dist/outbreak/fleeing.js';
import slowBite from '../dist/outbreak/slow-bite.js';
import temple from '../dist/rpg/cleric.js';

const mod = (id, more) => extendHalloween({ id, rulesVersion: 1, ...more });
const join = (...mods) => mod('both', { mods });
const number = (value) => param.integer('A number', { default: value });
const params = (fields, options) => ({ params: param.group('Mine', fields, options) });

class Howler extends Werewolf {
  act(turn) {
    turn.emit({ type: 'howled', damage: 1 });
    super.act(turn);
  }
}
class Growler extends Werewolf {}

const moon = mod('moon', {
  monsters: { werewolf: Howler },
  ...params({ fury: number(2) }),
  describe: ({ damage }) => `A howl for ${damage}.`,
  metrics: { howls: { kind: 'number', meaning: 'Howls', sum: ({ type }) => type === 'howled' } },
  presets: { fullMoon: { meaning: 'Fury', params: { fury: 9 } } },
  policies: { idle: { version: 1, play: () => ['rest 1'] } },
  show: { title: 'Moon', pace: 1 },
  fork: 'copy',
});

function storyOf(model, options, policy) {
  const run = model.create({ seed: 3, ...options });
  const lines = [];
  run.onAny((event) => lines.push(model.describe(event)));
  run.play(policy, { maxSteps: 60 });
  return { lines, metrics: run.metrics(), params: run.params };
}

it.for([
  ['crypt', extendHalloween, crypt, 'random'],
  ['orchard', extendHalloween, orchard, 'greedy'],
  ['copenhagen', extendMaze, copenhagen, 'random'],
  ['temple', extendRpg, temple],
  ['slow-bite', extendOutbreak, slowBite],
])('plays the runs of %s, if that is its only part', ([, extend, part, policy]) => {
  const whole = extend({ id: 'whole', rulesVersion: 1, mods: [part] });
  expect(storyOf(whole, {}, policy)).toEqual(storyOf(part, {}, policy));
});

it('has all that its parts have, in their order, and keeps the contract', () => {
  const all = join(crypt, moon, orchard);
  expect(Object.keys(all.params.defaults).slice(-2)).toEqual(['healing', 'fury']);
  expect(Object.keys(all.metrics).slice(-3)).toEqual(['healed', 'howls', 'poison']);
  expect(Object.keys(all.presets).slice(-2)).toEqual(['tomb', 'fullMoon']);
  expect(all.policies.idle).toBe(moon.policies.idle);
  expect(all.show).toMatchObject({ title: 'Halloween: both', pace: 1 });

  const player = { health: 500, attack: 20, weapons: [{ kind: 'BadApples', modifier: 1 }] };
  const homes = [[{ kind: 'Mummy', health: 90 }, { kind: 'Werewolf' }]];
  const street = { rows: 1, columns: 1, scenario: { player, homes } };
  const { lines, metrics } = storyOf(all, { params: street }, () => ['attack 2']);
  expect(lines).toEqual(expect.arrayContaining(['Poison takes 10 from the Mummy.', 'A howl for 1.']));
  expect(metrics).toMatchObject({ healed: 5, howls: 1, poison: 20 });
  checkModel(all, { params: street, seeds: [1] });
});

it('makes a quest of a combined adventure', () => {
  const realm = extendRpg({ id: 'realm', rulesVersion: 1, mods: [temple] });
  const options = { params: { hours: 3, encounterChance: 95 } };
  const story = storyOf(questOf(realm), options, 'auto');
  expect(story).toEqual(storyOf(questOf(temple), options, 'auto'));
  expect(story.metrics.clericSetOut).toBeGreaterThan(0);
});

it.for([
  ['monsters.werewolf', { monsters: { Werewolf: Growler } }],
  ['params.fury', params({ fury: number(3) })],
  ['metrics.howls', { metrics: { howls: { kind: 'number', meaning: 'Howls', sum: () => 1 } } }],
  ['presets.fullMoon', { presets: { fullmoon: { meaning: 'Small', params: { rows: 1 } } } }],
  ['policies.idle', { policies: { idle: { version: 1, play: () => [] } } }],
  ['show.pace', { show: { pace: 2 } }],
])('refuses two parts that differ on %s, unless it has its own', ([name, definition]) => {
  const mods = [moon, crypt, mod('rival', definition)];
  expect(() => join(...mods)).toThrow(`joins "moon" and "rival", which define ${name} differently`);
  const settled = mod('settled', { mods, ...definition });
  expect(join(settled, ...mods).params.defaults).toEqual(settled.params.defaults);
});

it('refuses two scores, two sentences for one event, and two kinds of Human', () => {
  const twins = (make) => [mod('one', make()), mod('two', make())];
  expect(() => join(...twins(() => ({ score: () => 1 })))).toThrow(/"one" and "two", which define score/);
  expect(() => join(...twins(() => ({ describe: { fed: () => '' } })))).toThrow(/define describe.fed/);
  expect(() => extendOutbreak({ id: 'both', rulesVersion: 1, mods: [fleeing, slowBite] })).toThrow(
    /"fleeing" and "slow-bite", which define Human/,
  );
});

it('takes one definition from two parts, and a replacement over what it replaces', () => {
  const twin = mod('twin', { monsters: { werewolf: Howler }, ...params({ fury: number(2) }) });
  expect(join(moon, twin).params.defaults.fury).toBe(2);
  const calm = mod('calm', { mods: [moon], monsters: { werewolf: Growler }, ...params({ fury: number(0) }) });
  const street = { rows: 1, columns: 1, scenario: { homes: [[{ kind: 'Werewolf' }]] } };
  for (const both of [join(moon, calm), join(calm, moon, halloween)]) {
    const { params: values, metrics } = storyOf(both, { params: street }, 'idle');
    expect([values.fury, metrics.turns, metrics.howls]).toEqual([0, 1, 0]);
  }
});

it("keeps the check and the default of each part's group", () => {
  const check = ({ fog }) => (fog > 5 ? { at: 'fog', problem: 'is too thick.' } : undefined);
  const mist = mod('mist', params({ fog: number(1) }, { check, default: { fog: 4 } }));
  expect(join(mist, moon).params.defaults.fog).toBe(4);
  expect(() => join(mist, moon).create({ seed: 1, params: { fog: 6 } })).toThrow('is too thick');
  expect(mod('clear', { mods: [mist], ...params({ fog: number(0) }) }).params.defaults.fog).toBe(0);
});

it('never guesses which of two functions tells of an event', () => {
  const swamp = mod('swamp', { describe: () => 'It feeds.' });
  expect(() => join(moon, swamp)).toThrow(/events of "moon" from those of "swamp".*as a table/);
  expect(() => mod('mine', { mods: [moon], describe: () => '' })).toThrow(/"moon" from those of "mine"/);
  const sorted = mod('sorted', { mods: [moon, swamp], describe: { howled: moon.describe } });
  expect(join(sorted, crypt).describe({ type: 'howled', damage: 2 })).toBe('A howl for 2.');
  expect(() => sorted.describe({ type: 'fed' })).toThrow('describe: { fed:');
});

it('lets a table reword a stock event', () => {
  expect(mod('terse', { describe: { won: () => 'Won.' } }).describe({ type: 'won' })).toBe('Won.');
});

it('copies and undoes only if all of its parts do', () => {
  let made = 0;
  class Counted extends Werewolf {
    constructor(setup) {
      super(setup);
      made++;
    }
  }
  const promises = { fork: 'copy', undoable: true };
  const sure = mod('sure', { monsters: { werewolf: Counted }, ...promises });
  const keeps = (more) => {
    const whole = mod('whole', more);
    const scenario = { homes: [[{ kind: 'Werewolf' }]] };
    const run = whole.create({ seed: 1, params: { rows: 1, columns: 1, scenario } });
    run.step('rest 1');
    made = 0;
    run.fork().step('rest 1');
    return [made === 0, whole.undoable];
  };
  const monsters = { werewolf: Counted };
  expect(keeps({ mods: [sure] })).toEqual([true, true]);
  expect(keeps({ mods: [sure, crypt] })).toEqual([true, false]);
  expect(keeps({ mods: [sure, mod('silent')], ...promises })).toEqual([false, false]);
  expect(keeps({ mods: [sure], fork: 'replay', undoable: false })).toEqual([false, false]);
  expect(keeps({ mods: [sure], monsters })).toEqual([false, false]);
  expect(keeps({ mods: [sure], monsters, ...promises })).toEqual([true, true]);
});

it.for([
  [
    { mods: [copenhagen] },
    /mine is a mod of halloween, and cannot take "copenhagen", which is a mod of maze/,
  ],
  [{ mods: [maze] }, /cannot take "maze", which is another model/],
  [{ mods: crypt }, /needs its mods to be a list/],
  [{ mods: [crypt, undefined] }, /needs mods\[1\] to be a model that this factory has made, not undefined/],
  [{ mods: [{ id: 'raw', rulesVersion: 1 }] }, /needs mods\[0\] to be a model/],
  [{ mods: [crypt], id: 'crypt' }, /has the id of one of its mods/],
  [{ mods: [crypt], monsters: [Howler] }, /needs its monsters to be a table/],
  [{ mods: [crypt], params: number(1) }, /needs a group for its params/],
  [{ mods: [crypt], fork: 'clone' }, /needs a fork of/],
  [{ describe: { fed: 'It feeds.' } }, /needs a function for each of its events/],
])('says what to change in mistake %#', ([more, message]) => {
  expect(() => mod('mine', more)).toThrow(message);
});

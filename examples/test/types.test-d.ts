import { param } from '@sims/core';
import { extendHalloween, HalloweenDialogue, Monster, type MonsterTurn } from '@sims/halloween';
import { Adviser, summary } from '@sims/halloween/internal';
import { extendRpg, Warrior } from '@sims/rpg-party';
import { extendMaze, Feynman, type PhysicistTurn } from '@sims/rpsls-maze';
import { extendOutbreak, Human } from '@sims/zombie-sim';
import { summary as outbreakSummary } from '@sims/zombie-sim/internal';
import { expectTypeOf, it } from 'vitest';
import crypt from '../src/halloween/crypt.js';
import orchard from '../src/halloween/poison.js';
import copenhagen from '../src/maze/learner.js';
import plague from '../src/outbreak/plague.js';
import slowBite from '../src/outbreak/slow-bite.js';
import temple from '../src/rpg/cleric.js';

const BASE = { id: 'mine', rulesVersion: 1 };

it("infers a mod's parameters, beside the stock ones", () => {
  const { params } = crypt.create({ seed: 1, params: { healing: 2, rows: 2 } });
  expectTypeOf([params.healing, params.rows]).toEqualTypeOf<number[]>();
  // @ts-expect-error It is a number.
  crypt.create({ seed: 1, params: { healing: 'much' } });
  // @ts-expect-error It is another mod's.
  orchard.create({ seed: 1, params: { healing: 2 } });
  temple.create({ seed: 1, params: { party: ['cleric', 'rogue'], spells: { cure: { effect: 'mend' } } } });
  // @ts-expect-error There is no such effect.
  temple.create({ seed: 1, params: { spells: { cure: { effect: 'mind' } } } });
  // @ts-expect-error There is no such type.
  temple.create({ seed: 1, params: { party: ['paladin'] } });
  slowBite.create({ seed: 1, params: { interventions: { cure: { at: 3, set: { incubation: 9 } } } } });
});

it("infers a mod's events, beside the stock ones", () => {
  const game = orchard.create({ seed: 1 });
  game.on('poisoned', ({ damage }) => expectTypeOf(damage).toEqualTypeOf<number>());
  game.on('won', ({ turns }) => expectTypeOf(turns).toEqualTypeOf<number>());
  // @ts-expect-error It is another mod's.
  crypt.create({ seed: 1 }).on('poisoned', () => undefined);
});

it("knows the view and the parameters in a mod's show", () => {
  const params = param.group('', { fury: param.integer('', { default: 1 }) });
  extendOutbreak({
    ...BASE,
    params,
    show: {
      text: ({ timestep }) => {
        expectTypeOf(timestep).toEqualTypeOf<number>();
        return [];
      },
      mostSteps: ({ fury }) => {
        expectTypeOf(fury).toEqualTypeOf<number>();
        return fury;
      },
    },
  });
});

it("takes a mod's run wherever a stock one goes", () => {
  const game = orchard.create({ seed: 1 });
  expectTypeOf([summary(game), outbreakSummary(slowBite.create({ seed: 1 }))]).toEqualTypeOf<string[][]>();
  expectTypeOf(new Adviser(game).hint()).toHaveProperty('reason');
  expectTypeOf(new HalloweenDialogue(game, () => undefined).prompt).toBeString();
});

it("infers a mod's metrics and columns", () => {
  const { healed, won } = crypt.create({ seed: 1 }).metrics();
  const { clericDied, clericHealed, rogueDied } = temple.create({ seed: 1 }).metrics();
  expectTypeOf([healed, clericDied, clericHealed, rogueDied]).toEqualTypeOf<number[]>();
  expectTypeOf(won).toEqualTypeOf<boolean>();
  expectTypeOf(orchard.create({ seed: 1 }).metrics()).not.toHaveProperty('healed');
  expectTypeOf(slowBite.create({ seed: 1 }).view().humans.turnsAt).toExtend<Int32Array>();
  extendMaze({
    ...BASE,
    // @ts-expect-error It says boolean, and gives a number.
    metrics: { far: { kind: 'boolean', meaning: '', measure: (game) => game.metrics().moves } },
  });
});

it("lets an agent name only its mod's columns", () => {
  class Feverish extends Human<{ column: 'fever' }> {}
  expectTypeOf<Feverish['get']>().parameter(0).toEqualTypeOf<'fever'>();
  extendOutbreak({ ...BASE, Human: Feverish, columns: { fever: Uint8Array, hunger: Float32Array } });
});

it("refuses what is not of the factory's family", () => {
  // @ts-expect-error It is the maze's key.
  extendHalloween({ ...BASE, physicists: { feynman: Feynman } });
  // @ts-expect-error It is not a Physicist.
  extendMaze({ ...BASE, physicists: { warrior: Warrior } });
  // @ts-expect-error It is not a class of typed array.
  extendOutbreak({ ...BASE, columns: { fever: Array } });
});

it("knows a mod's columns in its metrics, wherever they stand", () => {
  extendOutbreak({
    ...BASE,
    metrics: { sick: { kind: 'number', meaning: '', measure: (run) => run.view().humans.fever.length } },
    columns: { fever: Uint8Array },
  });
});

it('refuses a class that needs what its mod lacks', () => {
  type Howl = { type: 'howled' };
  class Wolf extends Monster {
    static readonly traits = { health: { min: 1, max: 1 }, attack: { min: 1, max: 1 }, factors: {} };
    readonly kind = 'Wolf';
    override act(turn: MonsterTurn<{ event: Howl; params: { fury: number } }>): void {
      turn.emit({ type: 'howled' });
      // @ts-expect-error It is not among its events.
      turn.emit({ type: 'barked' });
    }
  }
  const [monsters, describe] = [{ wolf: Wolf }, ({ type }: Howl): string => type];
  const params = param.group('', { fury: param.integer('', { default: 1 }) });
  extendHalloween({ ...BASE, monsters, describe, params });
  // @ts-expect-error The event has no sentence.
  extendHalloween({ ...BASE, monsters, params });
  // @ts-expect-error The parameter is missing.
  extendHalloween({ ...BASE, monsters, describe });

  class Talker extends Feynman {
    override meet(turn: PhysicistTurn<{ event: Howl }>): void {
      turn.emit({ type: 'howled' });
    }
  }
  extendMaze({ ...BASE, physicists: { feynman: Talker }, describe });
  // @ts-expect-error The event has no sentence.
  extendMaze({ ...BASE, physicists: { feynman: Talker } });

  class Howler extends Human<{ event: Howl; params: { fury: number } }> {}
  extendOutbreak({ ...BASE, Human: Howler, describe, params });
  // @ts-expect-error The parameter is missing.
  extendOutbreak({ ...BASE, Human: Howler, describe });

  class Berserker extends Warrior<{ event: Howl; params: { fury: number } }> {}
  extendRpg({ ...BASE, adventurers: { warrior: Berserker }, describe, params });
  // @ts-expect-error The parameter is missing.
  extendRpg({ ...BASE, adventurers: { warrior: Berserker }, describe });
});

it('infers what a combined mod has of its parts, at any depth', () => {
  const both = extendHalloween({ ...BASE, mods: [crypt, orchard] });
  const more = extendHalloween({
    ...BASE,
    mods: [both, crypt],
    params: param.group('', { foggy: param.boolean('', { default: false }) }),
    metrics: { doses: { kind: 'number', meaning: '', sum: (event) => event.type === 'poisoned' } },
    presets: { grim: { meaning: '', params: { healing: 9, foggy: true } } },
    score: ({ healed, poison, doses }) => poison + doses - healed,
  });
  const game = more.create({ seed: 1, params: { healing: 2, foggy: true, rows: 2 } });
  const { healed, poison, doses, turns } = game.metrics();
  expectTypeOf([game.params.healing, healed, poison, doses, turns]).toEqualTypeOf<number[]>();
  expectTypeOf(game.metrics()).not.toHaveProperty('howls');
  game.on('poisoned', ({ kind }) => expectTypeOf(kind).toEqualTypeOf<string>());
  // @ts-expect-error No part has it.
  game.on('howled', () => undefined);
  // @ts-expect-error It is a number.
  more.create({ seed: 1, params: { healing: 'much' } });
  // @ts-expect-error It is a mod of the maze.
  extendHalloween({ ...BASE, mods: [crypt, copenhagen] });
  extendMaze({ ...BASE, mods: [copenhagen] });
});

it("knows its parts' adventurers, effects and columns", () => {
  class Knight extends Warrior {
    override readonly type = 'knight';
  }
  const castle = extendRpg({ ...BASE, adventurers: { knight: Knight } });
  const realm = extendRpg({ ...BASE, mods: [temple, castle] });
  const params = { party: ['cleric', 'knight'], spells: { cure: { effect: 'mend' } } } as const;
  const { clericDied, knightDied, clericHealed } = realm.create({ seed: 1, params }).metrics();
  expectTypeOf([clericDied, knightDied, clericHealed]).toEqualTypeOf<number[]>();
  // @ts-expect-error There is no such type.
  realm.create({ seed: 1, params: { party: ['paladin'] } });

  const feverish = extendOutbreak({ ...BASE, mods: [slowBite], columns: { fever: Uint8Array } });
  const run = feverish.create({ seed: 1, params: { interventions: { a: { set: { incubation: 9 } } } } });
  expectTypeOf(run.view().humans.turnsAt).toExtend<Int32Array>();
  expectTypeOf(run.view().zombies.fever).toExtend<Uint8Array>();
});

it("lets a class use its mod's parts, and takes events from a table of sentences", () => {
  class Leech extends Monster {
    static readonly traits = { health: { min: 1, max: 1 }, attack: { min: 1, max: 1 }, factors: {} };
    readonly kind = 'Leech';
    override act(turn: MonsterTurn<{ event: { type: 'fed' }; params: { healing: number } }>): void {
      turn.emit({ type: 'fed' });
    }
  }
  const monsters = { leech: Leech };
  const describe = { fed: () => 'It feeds.', grew: ({ size }: { size: number }) => `It is ${size} long.` };
  const swamp = extendHalloween({ ...BASE, mods: [crypt], monsters, describe });
  swamp.create({ seed: 1 }).on('grew', ({ size }) => expectTypeOf(size).toEqualTypeOf<number>());
  // @ts-expect-error This part lacks the parameter.
  extendHalloween({ ...BASE, mods: [orchard], monsters, describe });
  const misnamed = { ate: ({ type }: { type: 'fed' }) => type };
  // @ts-expect-error The key is not the event's type.
  extendHalloween({ ...BASE, mods: [crypt], monsters, describe: misnamed });
});

it("infers an outbreak's causes of death, and those of its parts", () => {
  const run = extendOutbreak({ ...BASE, mods: [plague], causes: { rot: 'rot' } }).create({ seed: 1 });
  const { diedOfPlague, zombiesDiedOfRot } = run.metrics();
  expectTypeOf([diedOfPlague, zombiesDiedOfRot]).toEqualTypeOf<number[]>();
  run.on('zombieDied', ({ cause }) =>
    expectTypeOf(cause).toEqualTypeOf<'slain' | 'bites' | 'plague' | 'rot'>(),
  );
  expectTypeOf(slowBite.create({ seed: 1 }).metrics()).not.toHaveProperty('diedOfPlague');
});

// The classes on their own, as a student would put them together.
import { Observable, Rng } from '@sims/core';
import { expect, it } from 'vitest';
import {
  ChocolateBars,
  Game,
  Ghoul,
  halloween,
  HersheyKisses,
  Home,
  Monster,
  Neighborhood,
  NerdBombs,
  Person,
  Player,
  SourStraws,
  Vampire,
  Weapon,
  Werewolf,
  Zombie,
} from '@sims/halloween';

const ghoul = () => new Ghoul({ id: 1 });
const homeAt = (row, column, residents = []) => new Home({ row, column }, residents);
const WEAPONS = [new HersheyKisses(), new SourStraws(), new ChocolateBars(), new NerdBombs()];
const factorsOf = (monster) => WEAPONS.map((weapon) => monster.factorOf(weapon));

it('makes a whole Vampire of an id and a health, proof against chocolate', () => {
  const vampire = new Vampire({ id: 1, health: 100 });
  vampire.takeHit(new ChocolateBars(), 30);
  expect(vampire.view()).toEqual({
    id: 1,
    kind: 'Vampire',
    hostile: true,
    health: 100,
    attack: 15,
    candy: 1,
  });
  vampire.takeHit(new SourStraws(), 30);
  expect(vampire.health).toBe(70);
});

it.each([
  [Person, 100, -1, [0, 0, 0, 0]],
  [Zombie, 75, 5, [1, 2, 1, 1]],
  [Vampire, 150, 15, [1, 1, 0, 1]],
  [Ghoul, 60, 23, [1, 1, 1, 5]],
  [Werewolf, 200, 20, [1, 0, 0, 1]],
])('takes what monster %# is not given from its traits', (Kind, health, attack, factors) => {
  const monster = new Kind({ id: 1 });
  expect([monster.health, monster.attack, monster.candy, factorsOf(monster)]).toEqual([
    health,
    attack,
    1,
    factors,
  ]);
});

it('lets what is given win over the traits, weapon by weapon, in a subclass too', () => {
  class Count extends Vampire {}
  for (const factors of [{ NERDBOMBS: 3 }, Object.freeze({ nerdBombs: 3 })])
    expect(factorsOf(new Count({ id: 1, factors }))).toEqual([1, 1, 0, 3]);
  expect(new Count({ id: 1, attack: 0 }).attack).toBe(0);
  expect(homeAt(1, 1, [new Person({ id: 1, attack: -3 })]).candy).toBe(3);
});

it('takes what a weapon is not given from its traits', () => {
  const weapons = [...WEAPONS, new NerdBombs(5), new NerdBombs(5, null)];
  expect(weapons.map(({ modifier, usesLeft }) => [modifier, usesLeft])).toEqual([
    [1, null],
    [1.375, 2],
    [2.2, 4],
    [4.25, 1],
    [5, 1],
    [5, null],
  ]);
});

it('says what is missing where a class has no traits', () => {
  class Imp extends Monster {}
  class Gum extends Weapon {}
  expect(() => new Imp({ id: 1, health: 5 })).toThrow(/This Imp has no attack.*static traits/);
  expect(() => new Gum(2)).toThrow(/This Gum has no uses/);
});

it('tells of a defeat up the whole chain', () => {
  const home = homeAt(1, 2, [ghoul(), new Vampire({ id: 2 })]);
  const street = new Neighborhood(1, 2, [home, homeAt(1, 1)]);
  const heard = [];
  street.events.attach({ notify: ({ type, monster }) => heard.push([type, monster.kind]) });
  home.takeThrow(new ChocolateBars(), 500);
  expect(heard).toEqual([['residentTurned', 'Ghoul']]);
  expect(street.homes.map(({ residents }) => residents.map(({ kind }) => kind))).toEqual([
    [],
    ['Person', 'Vampire'],
  ]);
});

it('builds the homes of a game only as they are asked for, and shows them all', () => {
  const params = halloween.params.resolve({ rows: 10, columns: 10 });
  const game = new Game(params, new Rng(1), new Observable());
  for (const action of ['east', 'east', 'attack 1']) game.apply(action);
  const { homes } = game.view();
  expect([game.actions().includes('south'), game.neighborhood.grid.size]).toEqual([true, 1]);
  expect(game.neighborhood.homes.map((home) => home.view())).toEqual(homes);
});

it('shows in a home what is done to a resident directly', () => {
  const resident = ghoul();
  const home = homeAt(1, 1, [resident]);
  const seen = [2, 10].map((force) => {
    home.view();
    resident.takeHit(new NerdBombs(4, 1), force);
    return home.view().residents[0];
  });
  expect(seen).toMatchObject([{ kind: 'Ghoul', health: 50 }, { kind: 'Person' }]);
});

it('refuses a weapon that is spent, not held, or one too many', () => {
  const bombs = new NerdBombs(4, 1);
  const player = new Player(100, 10, [bombs]);
  player.spend(bombs);
  expect(() => bombs.use()).toThrow(/are spent/);
  expect(() => player.spend(new NerdBombs(4, 1))).toThrow(/does not hold/);
  expect(() => new Player(100, 10, new Array(11).fill(bombs))).toThrow(/up to 10 weapons/);
  expect(bombs.usesLeft).toBe(0);
});

it('refuses a home outside its neighbourhood, or where there is one', () => {
  expect(() => new Neighborhood(1, 2, [homeAt(2, 1)])).toThrow(/from 1,1 to 1,2, not at 2,1/);
  expect(() => new Neighborhood(1, 2, [homeAt(1, 1), homeAt(1, 1)])).toThrow(/home at 1,1 already/);
});

it('never tells of health below 0', () => {
  const game = halloween.create({ seed: 11 });
  const sentences = [];
  game.onAny((event) => sentences.push(halloween.describe(event)));
  game.play(() => ['east', 'south', 'attack 1']);
  expect([game.metrics().health, sentences.at(-2)]).toEqual([-2, expect.stringMatching(/health 0\.$/)]);
});

it('keeps the chain of observers in a fork, and apart from its parent', () => {
  const scenario = {
    player: { attack: 50 },
    homes: [
      [
        { kind: 'Ghoul', health: 60 },
        { kind: 'Zombie', health: 60 },
      ],
    ],
  };
  const game = halloween.create({ seed: 1, params: { rows: 1, columns: 1, scenario } });
  game.step('attack 1');
  const [twin, turned] = [game.fork(), []];
  twin.on('monsterTurned', ({ kind, hostiles }) => turned.push([kind, hostiles]));
  twin.step('attack 1');
  expect([turned, twin.metrics().won, game.metrics().hostiles]).toEqual([
    [
      ['Ghoul', 1],
      ['Zombie', 0],
    ],
    true,
    2,
  ]);
});

it('has a search that wins a small game', () => {
  const params = {
    rows: 1,
    columns: 2,
    residents: { min: 2, max: 2 },
    player: { attack: { min: 40, max: 40 } },
  };
  expect(halloween.create({ seed: 1, params }).play('search', { maxSteps: 50 }).metrics().won).toBe(true);
});

import { Observable, Rng } from '@sims/core';
import { describe, expect, it } from 'vitest';
import { ChocolateBars, Game, Ghoul, halloween, HersheyKisses, Home, Monster, Person } from '@sims/halloween';
import { example, lay, monster, MUMMY, PERSON, seeds } from './lay';

const WEAPONS = ['HersheyKisses', 'SourStraws', 'ChocolateBars', 'NerdBombs'];
const FACTORS = {
  Person: [0, 0, 0, 0],
  Zombie: [1, 2, 1, 1],
  Vampire: [1, 1, 0, 1],
  Ghoul: [1, 1, 1, 5],
  Werewolf: [1, 0, 0, 1],
};
const FAR = [monster('Zombie', 50, 1)];
const bounds = (values) => [Math.min(...values), Math.max(...values)];

describe('set-up', () => {
  const views = seeds(1000).map((seed) => halloween.create({ seed }).view());
  const residents = views.flatMap(({ homes }) => homes.flatMap((home) => home.residents));
  const weapons = views.flatMap(({ player }) => player.slots.slice(1));

  it.each([
    ['Person', [100, 100], [-1, -1]],
    ['Zombie', [50, 100], [0, 10]],
    ['Vampire', [100, 200], [10, 20]],
    ['Ghoul', [40, 80], [15, 30]],
    ['Werewolf', [200, 200], [0, 40]],
  ])('draws a fifth of the residents as %s, with health %j and attack %j', (kind, health, attack) => {
    const drawn = residents.filter((resident) => resident.kind === kind);
    expect(Math.abs(drawn.length / residents.length - 0.2)).toBeLessThan(0.01);
    expect([bounds(drawn.map((one) => one.health)), bounds(drawn.map((one) => one.attack))]).toEqual([
      health,
      attack,
    ]);
  });

  it.each([
    ['HersheyKisses', 1, 1, null],
    ['SourStraws', 1, 1.75, 2],
    ['ChocolateBars', 2, 2.4, 4],
    ['NerdBombs', 3.5, 5, 1],
  ])('fills a quarter of the slots with %s', (kind, least, most, usesLeft) => {
    const drawn = weapons.filter((weapon) => weapon.kind === kind);
    expect(Math.abs(drawn.length / weapons.length - 0.25)).toBeLessThan(0.02);
    expect(bounds(drawn.map(({ modifier }) => modifier))).toEqual([
      expect.closeTo(least, 2),
      expect.closeTo(most, 2),
    ]);
    expect(drawn[0].usesLeft).toBe(usesLeft);
  });

  it('starts the player in the north-west of nine homes', () => {
    const players = views.map(({ player }) => player);
    expect([
      bounds(players.map(({ health }) => health)),
      bounds(players.map(({ attack }) => attack)),
    ]).toEqual([
      [100, 125],
      [10, 20],
    ]);
    expect(
      new Set(players.map(({ home, slots }) => [home.row, home.column, slots.length, slots[0].kind].join())),
    ).toEqual(new Set(['1,1,10,HersheyKisses']));
    expect([
      views[0].homes.length,
      ...bounds(views.flatMap(({ homes }) => homes.map((home) => home.residents.length))),
    ]).toEqual([9, 0, 10]);
  });

  it('draws what a scenario leaves out', () => {
    const { game, residents: laid } = lay([[{ kind: 'ghoul' }]], { weapons: [{ kind: 'nerdbombs' }] });
    expect(laid()[0].health).toBeGreaterThanOrEqual(40);
    expect(game.view().player.slots.slice(1, 3)).toEqual([
      { kind: 'NerdBombs', modifier: expect.any(Number), usesLeft: 1 },
      null,
    ]);
  });
});

describe('an attack', () => {
  const cells = Object.entries(FACTORS).flatMap(([kind, factors]) =>
    WEAPONS.map((weapon, index) => [weapon, kind, factors[index]]),
  );

  it.each(cells)('with %s hits a %s ×%i, unrounded', (weapon, kind, factor) => {
    const { play, residents } = lay([[monster(kind, 500, 0)], FAR], {
      attack: 11,
      weapons: [{ kind: weapon, modifier: 1.25 }],
    });
    play('attack 2');
    expect(residents()[0].health).toBe(500 - 13.75 * factor);
  });

  it('gives the known answers', () => {
    const { game, play, residents, events } = example();
    play('attack 2');
    expect([residents().map(({ kind, health }) => `${kind} ${health}`), game.metrics().health]).toEqual([
      ['Person 100', 'Zombie 50', 'Person 100'],
      97,
    ]);
    expect(events.map(({ type }) => type)).toEqual(['attacked', 'monsterTurned', 'residentsActed']);
    play('attack 3');
    expect(residents()[1].health).toBe(20);
    expect(game.metrics()).toEqual({
      won: false,
      turns: 2,
      health: 94,
      initialHostiles: 3,
      hostiles: 2,
      damageTaken: 10,
      candy: 4,
    });
  });

  it('leaves a spent slot empty, and the others their numbers', () => {
    const { game, play } = example();
    play('attack 2');
    expect(game.actions()).toEqual(['east', 'attack 1', 'attack 3', 'rest 1']);
  });

  it('is not cheated by rounding', () => {
    const { game, play } = lay([[monster('Zombie', 115, 1)]], {
      attack: 100,
      weapons: [{ kind: 'NerdBombs', modifier: 1.15 }],
    });
    play('attack 2');
    expect([100 * 1.15 < 115, game.done]).toEqual([true, true]);
  });

  it('wins before anyone acts, and loses at exactly 0', () => {
    const won = lay([[monster('Zombie', 10, 99), PERSON]], { health: 1 });
    const lost = lay([[monster('Zombie', 11, 6), PERSON]], { health: 5 });
    for (const { play } of [won, lost]) play('attack 1');
    expect([won.game.metrics(), won.events.at(-1)]).toMatchObject([
      { won: true, health: 1, candy: 0, turns: 1 },
      { type: 'won' },
    ]);
    expect([lost.game.metrics(), lost.game.done, lost.events.at(-1)]).toMatchObject([
      { won: false, health: 0 },
      true,
      { type: 'lost' },
    ]);
    expect(lay([[PERSON]]).game).toMatchObject({ done: true });
  });
});

it('keeps the street safe, and wounds open', () => {
  const { game, play, residents } = example();
  play('attack 1', 'east', 'west');
  expect([game.metrics().health, game.metrics().turns, residents()[0].health]).toEqual([76, 3, 50]);
});

describe('a rest', () => {
  it('is one action, one event and one undo', () => {
    const { game, play, events } = lay([[PERSON, PERSON, monster('Zombie', 50, 1)]]);
    play('rest 1000000');
    expect(events).toMatchObject([
      { type: 'rested', turns: 1e6, damage: 1e6, candy: 2e6, health: 1_000_100 },
    ]);
    game.undo();
    expect(game.metrics()).toMatchObject({ turns: 0, health: 100, candy: 0 });
  });

  it.each([
    [0, null],
    [3, null],
    [9, null],
    [27, null],
    [0, 105],
    [0, 60],
    [9, 60],
    [200, 60],
  ])('equals that many single turns, with attack %i and maxHealth %s', (attack, maxHealth) => {
    const [once, singly] = [1, 2].map(() =>
      lay([[PERSON, PERSON, PERSON, monster('Zombie', 50, attack)]], {}, { maxHealth }),
    );
    once.play('rest 30');
    singly.game.play(() => new Array(30).fill('rest 1'));
    expect(once.game.metrics()).toEqual(singly.game.metrics());
  });
});

it('caps health at the end of each turn, a move too', () => {
  const [moved, fought] = [example({ maxHealth: 90 }), example({ maxHealth: 90 })];
  moved.play('east');
  fought.play('attack 1');
  expect([moved.game.metrics().health, fought.game.metrics().health]).toEqual([90, 76]);
});

it.each([
  ['north', /no home to the north/],
  ['attack 4', /Slot 4 is empty/],
  ['attack 0', /no slot 0/],
  ['attack 11', /no slot 11/],
  ['rest 0', /from 1 to 1,000,000/],
  ['rest 1000001', /from 1 to 1,000,000/],
  ['East', /is no action/],
])('refuses %s, at no cost', (action, reason) => {
  const { game } = example();
  expect(() => game.step(action)).toThrow(reason);
  expect(game.metrics().turns).toBe(0);
});

describe('the chain of observers', () => {
  it('goes from monster to home', () => {
    const ghoul = new Ghoul({ id: 1, health: 5 });
    const home = new Home({ row: 1, column: 1 }, [ghoul]);
    const heard = [];
    home.events.on('residentTurned', (event) => heard.push(event.monster));
    ghoul.takeHit(new HersheyKisses(), 5);
    expect([home.residents, heard]).toEqual([[expect.any(Person)], [ghoul]]);
  });

  it('is how the game changes: a monster that is hit behind its back still lowers its count', () => {
    const game = new Game(example().game.params, new Rng(1), new Observable());
    const [ghoul] = game.neighborhood.homes[0].residents;
    ghoul.takeHit(new ChocolateBars(2, 4), 60);
    expect([ghoul instanceof Ghoul, ghoul instanceof Monster, game.metrics().hostiles]).toEqual([
      true,
      true,
      2,
    ]);
    expect(game.neighborhood.homes[0].residents[0]).toBeInstanceOf(Person);
  });
});

describe('added kinds', () => {
  const params = { 'monsters.mummy': MUMMY, 'weapons.toffee': { modifier: { min: 2, max: 2 }, uses: 1 } };

  it('fight by their factors, and harm no Person', () => {
    const weapons = [{ kind: 'Toffee' }, { kind: 'SourStraws', modifier: 1 }];
    const { play, residents, events } = lay([[monster('Mummy', 50, 1), PERSON], FAR], { weapons }, params);
    play('attack 2');
    expect(residents().map(({ health }) => health)).toEqual([30, 100]);
    play('attack 3');
    expect(events.map(halloween.describe).join(' ')).toMatch(
      /Toffee: 20 damage to the Mummy.*The Mummy is a person again/,
    );
  });

  it('are drawn by weight', () => {
    const { homes } = halloween
      .create({
        seed: 1,
        params: { ...params, rows: 30, columns: 30, 'monsters.mummy.weight': 4, 'monsters.ghoul.weight': 0 },
      })
      .view();
    const kinds = homes.flatMap(({ residents }) => residents.map(({ kind }) => kind));
    expect([kinds.filter((kind) => kind === 'Mummy').length / kinds.length, kinds.includes('Ghoul')]).toEqual(
      [expect.closeTo(0.5, 1), false],
    );
  });
});

it.each([
  [{ scenario: { homes: [[]] } }, /scenario.homes lists 1 home, but 3 × 3 \(rows × columns\) needs 9/],
  [
    { rows: 1, columns: 1, scenario: { homes: [[PERSON, { kind: 'Gohul' }]] } },
    /scenario.homes.0.1.kind names no kind of monster: "Gohul". Did you mean ghoul/,
  ],
  [{ 'scenario.player.weapons': [{ kind: 'Axe' }] }, /weapons.0.kind names no kind of weapon/],
  [{ 'scenario.player.weapons': new Array(10).fill({ kind: 'NerdBombs' }) }, /at most 9, not a list of 10/],
  [{ 'monsters.ghoul.factors.nerdBomb': 2 }, /Did you mean nerdBombs/],
  [{ 'monsters.zombi.health.max': 2 }, /did you mean zombie/],
  [{ 'monsters.person.factors.nerdBombs': 1 }, /no weapon harms a Person/],
  [{ 'monsters.zombie.attack.min': -1 }, /only a Person gives candy/],
  [{ 'monsters.zombie.health.min': 101 }, /must not be above max/],
  [{ 'weapons.toffee.modifier': { min: 1, max: 1 } }, /weapons.toffee.uses is missing/],
  [{ weapons: Object.fromEntries(WEAPONS.map((kind) => [kind, { weight: 0 }])) }, /weight is above 0/],
  [{ rows: 101 }, /from 1 to 100/],
])('refuses %j', (params, message) => {
  expect(() => halloween.create({ seed: 1, params })).toThrow(message);
});

// The classes on their own, as a student would put them together.
import { expect, it } from 'vitest';
import { Ghoul, halloween, Home, Neighborhood, NerdBombs, Person, Player } from '@sims/halloween';

const ghoul = () => new Ghoul({ id: 1, health: 60, attack: 20, candy: 1, factors: Ghoul.traits.factors });
const personFor = ({ id }) => new Person({ id, health: 100, attack: -1, candy: 1, factors: {} });
const homeAt = (row, column, residents = []) => new Home({ row, column }, residents, personFor);

it("takes a monster's factors from its own traits", () => {
  expect(ghoul().damageFrom(new NerdBombs(4, 1), 10)).toBe(50);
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
  const player = new Player(100, 10, [bombs], homeAt(1, 1));
  player.spend(bombs);
  expect(() => bombs.use()).toThrow(/are spent/);
  expect(() => player.spend(new NerdBombs(4, 1))).toThrow(/does not hold/);
  expect(() => new Player(100, 10, new Array(11).fill(bombs), homeAt(1, 1))).toThrow(/up to 10 weapons/);
  expect(bombs.usesLeft).toBe(0);
});

it('refuses a neighbourhood whose homes do not fill it row by row', () => {
  expect(() => new Neighborhood(2, 2, [homeAt(1, 1)])).toThrow(/needs 4 homes, not 1/);
  expect(() => new Neighborhood(1, 2, [homeAt(1, 1), homeAt(2, 1)])).toThrow(/home 2 cannot be at 2,1/);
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

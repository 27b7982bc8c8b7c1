import { extendHalloween, halloween } from '@sims/halloween';
import { maze } from '@sims/rpsls-maze';
import { expect, it } from 'vitest';
import haunt from '../dist/halloween/haunt.js';
import learner from '../dist/maze/learner.js';

const observe = (game) => game.model.learning.observe(game.view(), game.params);

it.for([halloween, haunt, maze, learner])(
  'lists all actions of $id, and observes as many numbers throughout',
  (model) => {
    const lengths = new Set();
    for (const seed of [1, 2, 3, 4, 5]) {
      const game = model.create({ seed });
      game.subscribe(() => {
        expect(model.learning.actions(game.params)).toEqual(expect.arrayContaining(game.actions()));
        expect(observe(game).every(Number.isFinite)).toBe(true);
        lengths.add(observe(game).length);
      });
      game.play(seed % 2 ? 'greedy' : 'random', { maxSteps: 100 });
    }
    expect(lengths.size).toBe(1);
  },
);

it("observes a mod's kinds of monster, in the order of its parameters", () => {
  const player = { health: 120, attack: 10, weapons: [{ kind: 'nerdBombs', modifier: 4, usesLeft: 1 }] };
  const homes = [
    [
      { kind: 'mummy', health: 50, attack: 5 },
      { kind: 'mummy', health: 25, attack: 5 },
    ],
  ];
  const game = haunt.create({ seed: 1, params: { rows: 1, columns: 1, scenario: { player, homes } } });
  const weapons = Object.keys(game.params.weapons);
  const slot = (numbers, kind) => [...numbers, ...weapons.map((one) => Number(one === kind))];
  const home = [
    0.1,
    2,
    ...Object.keys(game.params.monsters).flatMap((kind) => (kind === 'mummy' ? [2, 0.75] : [0, 0])),
  ];
  expect(observe(game)).toEqual([
    ...[1.2, 0.1, 1, 1],
    ...slot([1, 0, 1], 'hersheyKisses'),
    ...slot([4, 1, 0], 'nerdBombs'),
    ...Array.from({ length: 8 }, () => slot([0, 0, 0])).flat(),
    ...home,
    ...home,
  ]);
});

it('observes the way to the centre, the duel and each cell of a maze', () => {
  const game = maze.create({ seed: 1, params: { size: 3, layout: ['CFF', 'FXF', 'FFP'], start: [0, 1] } });
  game.step('down');
  const { chances, health } = game.view().duel;
  const cell = (letter) => [...'FCSDNP'].map((one) => Number(one === letter));
  expect(observe(game)).toEqual([
    ...[1, 1, ...Object.values(chances).map((chance) => chance / 100), 2, health / 100],
    ...[...'CCFFFXFFFP'].flatMap(cell),
  ]);
});

it('lets a mod give its own learning, and hands it on to a mod of that', () => {
  const learning = { actions: halloween.learning.actions, observe: ({ hostiles }) => [hostiles] };
  const own = extendHalloween({ id: 'own', rulesVersion: 1, learning });
  const game = extendHalloween({ id: 'both', rulesVersion: 1, mods: [own, haunt] }).create({ seed: 1 });
  expect(observe(game)).toEqual([game.view().hostiles]);
  expect(() => extendHalloween({ id: 'half', rulesVersion: 1, learning: { observe } })).toThrow(
    /needs two functions/,
  );
});

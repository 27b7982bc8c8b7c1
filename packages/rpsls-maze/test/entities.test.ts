import { Rng } from '@sims/core';
import { expect, it } from 'vitest';
import { Duel, Hero, Maze, Pauli } from '@sims/rpsls-maze';

it('refuses a maze whose cells do not fill it, and a round of a duel that is over', () => {
  expect(() => new Maze(3, [])).toThrow(/not 3 and 0/);
  const duel = new Duel(new Hero('Ada', 0, { row: 1, column: 1 }), new Pauli(1, Pauli.traits), 50);
  expect(() => duel.play('rock', new Rng(1))).toThrow(/duel is over/);
});

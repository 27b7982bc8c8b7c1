import { Rng } from '@sims/core';
import { expect, it } from 'vitest';
import { Duel, Feynman, Hero, Maze, Pauli } from '@sims/rpsls-maze';

it('refuses a maze whose cells do not fill it, and a round of a duel that is over', () => {
  expect(() => new Maze(3, [])).toThrow(/not 3 and 0/);
  const duel = new Duel(new Hero('Ada', 0, { row: 1, column: 1 }), new Pauli(1));
  expect(() => duel.play('rock', new Rng(1))).toThrow(/duel is over/);
});

it('takes what a physicist is not given from its traits', () => {
  const rng = new Rng(1);
  const frail = new Pauli(2, { health: 10 });
  const thrown = Array.from({ length: 1000 }, () => frail.throwGesture(rng));
  expect([new Pauli(1).health, frail.health, frail.clone(3).health, frail.letter]).toEqual([50, 10, 10, 'P']);
  expect(thrown.filter((gesture) => gesture === 'spock').length / 1000).toBeCloseTo(0.35, 1);
});

it('plays a duel of a hero and a physicist who are built by hand, by the default rules', () => {
  const chances = { rock: 100, paper: 0, scissors: 0, lizard: 0, spock: 0 };
  const duel = new Duel(new Hero(), new Feynman(1, { chances }));
  const outcomes = ['rock', 'lizard', 'paper'].map((gesture) => duel.play(gesture, new Rng(1)).outcome);
  expect([outcomes, duel.hero.health, duel.physicist.health]).toEqual([['tie', 'loss', 'win'], 150, 50]);
});

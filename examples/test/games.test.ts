import { defineModel, param, Rng, searchPolicy } from '@sims/core';
import { checkModel } from '@sims/core/testing';
import { describe, expect, it } from 'vitest';
import { isRelease } from '../../scripts/tier.mjs';
import connectFour from '../dist/connect-four.js';
import tricks, { Tricks } from '../dist/tricks.js';

const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

function after(columns) {
  const game = connectFour.create({ seed: 1 });
  for (const column of columns) game.step(column);
  return game;
}

it.for([connectFour, tricks])('$id keeps the contract', (model) =>
  checkModel(model, { seeds: isRelease ? [1, 2, 3] : [1] }),
);

describe('Connect Four', () => {
  it.each([
    ['1212121', 'red'],
    ['1122443', 'red'],
    ['12233434474', 'red'],
    ['176655454414', 'yellow'],
  ])('ends after %s with a line for %s', (columns, winner) => {
    const game = after(columns);
    expect([game.done, game.metrics().winner]).toEqual([true, winner]);
  });

  it('refuses a full column', () => {
    expect(() => after('1111111')).toThrow('Column 1 is full.');
  });

  it('is won by search against random moves, on either side', { timeout: 300_000 }, () => {
    const wins = seeds(isRelease ? 100 : 2).filter((seed) => {
      const [own, other] = seed % 2 === 0 ? ['red', 'yellow'] : ['yellow', 'red'];
      const game = connectFour.create({ seed }).play({ [own]: 'search', [other]: 'random' });
      return game.metrics().winner === own;
    });
    expect(wins.length).toBeGreaterThanOrEqual(isRelease ? 98 : 2);
  });
});

describe('tricks', () => {
  const DECK = ['red', 'green', 'blue'].flatMap((colour) => seeds(8).map((number) => `${colour} ${number}`));
  const search = searchPolicy({ score: tricks.score, iterations: isRelease ? 1000 : 100 });

  /** The same game, with a deck in a given order. */
  const stacked = defineModel({
    id: 'stacked',
    rulesVersion: 1,
    players: tricks.players,
    params: param.group('A deal', { deck: param.text('The deck', { default: '' }) }),
    metrics: tricks.metrics,
    describe: tricks.describe,
    start: ({ deck }, _, events) => new Tricks(deck.split(','), 7, events),
    fork: 'copy',
  });
  const gameOf = (deck, seed) => stacked.create({ seed, params: { deck: deck.join() } });
  const choiceIn = (game) => game.play(search, { maxSteps: 1 }).history.at(-1);

  it("has search choose the same card, whatever is in the other's hand", { timeout: 120_000 }, () => {
    const leads = seeds(isRelease ? 4 : 2).map((seed) => {
      const deck = new Rng(seed).shuffled(DECK);
      const [hand, [led, ...unseen]] = [deck.slice(0, 7), deck.slice(7)];
      const others = seeds(isRelease ? 4 : 3).map((deal) => [led, ...new Rng(deal).shuffled(unseen)]);
      const leading = others.map((other) => choiceIn(gameOf([...hand, ...other], seed)));
      const following = others.map((other) => {
        const game = gameOf([...other.slice(0, 7), ...hand], seed);
        game.step(led);
        return choiceIn(game);
      });
      expect([new Set(leading).size, new Set(following).size]).toEqual([1, 1]);
      return leading[0];
    });
    expect(new Set(leads).size).toBeGreaterThan(1);
  });

  it('has a player follow the colour, and gives the lead to the taker', () => {
    const game = gameOf(['red 1', ...DECK.slice(8, 14), 'red 2', ...DECK.slice(16, 22)], 1);
    game.step('red 1');
    expect(() => game.step('blue 0')).toThrow('Follow the colour');
    game.step('red 2');
    game.step('blue 0');
    game.step('green 5');
    expect([game.mover, game.metrics().lead]).toEqual(['south', -2]);
  });
});

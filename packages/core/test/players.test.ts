import { describe, expect, it } from 'vitest';
import { defineModel, randomPolicy } from '../src';
import { viewsDiffer } from '../src/internal';
import { checkModel } from '../src/testing';
import { diceRace, failure } from './dice-race';
import { HighCard, highCard } from './high-card';
import { noughts, noughtsDefinition } from './noughts';

const cards = highCard();

/** Takes the first choice, and notes each time that it begins and ends. */
const noting = (notes) =>
  function* (game) {
    notes.push(`${game.player} begins`);
    try {
      for (;;) yield game.actions()[0];
    } finally {
      notes.push(`${game.player} ends`);
    }
  };

describe('a model with players', () => {
  it('says whose turn it is, through steps, undo, forks and saves', () => {
    const game = noughts.create({ seed: 1 });
    expect([noughts.players, game.mover]).toEqual([['x', 'o'], 'x']);
    game.step('4');
    expect([game.mover, game.fork().mover, noughts.load(game.save()).mover]).toEqual(['o', 'o', 'o']);
    game.undo();
    expect(game.mover).toBe('x');
    expect(game.play('random').mover).toBeUndefined();
    expect([diceRace().players, diceRace().create({ seed: 1 }).mover]).toEqual([[], undefined]);
  });

  it("gives each player a view, and the mover's by default", () => {
    const game = cards.create({ seed: 1 });
    expect(game.view()).toBe(game.view('ann'));
    expect(game.view('bob').hand).not.toEqual(game.view('ann').hand);
    game.step(game.actions()[0]);
    expect(game.view()).toBe(game.view('bob'));
    expect(() => game.view('bo')).toThrow(failure('INVALID_ARGUMENT', /no player "bo".*bob/));
    expect([viewsDiffer(game), viewsDiffer(noughts.create({ seed: 1 }))]).toEqual([true, false]);
  });

  it("knows a save whose second player's view has changed", () => {
    class Changed extends HighCard {
      constructor(...given) {
        super(...given);
        this.hands.bob.reverse();
      }
    }
    expect(() => highCard(Changed).load(cards.create({ seed: 1 }).save())).toThrow(
      failure('RULES_CHANGED', /view\(bob\)\.hand/),
    );
  });

  it.each([[['x']], [['x', 'x']], [['x', 'o o']], ['xo'], [[1, 2]]])(
    'cannot have the players %j',
    (players) => {
      expect(() => defineModel({ ...noughtsDefinition, players })).toThrow(
        failure('INVALID_MODEL', /two or more/),
      );
    },
  );

  it('needs a mover that is a player', () => {
    const game = defineModel({ ...noughtsDefinition, players: ['a', 'b'] }).create({ seed: 1 });
    expect(() => game.play()).toThrow(failure('INVALID_MODEL', /mover\(\) to give a or b, not "x"/));
  });

  it.each([noughts, cards])('keeps the contract: $id', (model) => checkModel(model));
});

describe('policies with players', () => {
  it('are asked on their own turns, and see their own side alone', () => {
    const game = cards.create({ seed: 1 });
    const sides = {};
    const asked = [];
    game.play(function* (side) {
      sides[side.player] = side;
      for (;;) {
        asked.push(side.player);
        expect(side.view('ann')).toBe(game.view(side.player));
        expect(side.imagine('ann').view()).toEqual(side.view());
        if (side.player === 'bob') expect(sides.ann.actions()).toEqual([]);
        yield side.actions()[0];
      }
    });
    expect(asked).toEqual(['ann', 'bob', 'ann', 'bob', 'ann', 'bob']);
    expect(Object.keys(sides.bob)).toEqual(['player', 'view', 'actions', 'imagine']);
  });

  it('imagine another hand in each trial', () => {
    const game = cards.create({ seed: 1 });
    const hands = [game, game.imagine(), game.imagine()].map((trial) => trial.view('bob').hand.join());
    expect(new Set(hands).size).toBe(3);
  });

  it("have dice of their own, which the other's draws leave alone", () => {
    const drawsOf = (xDraws) => {
      const draws = { x: [], o: [] };
      noughts.create({ seed: 1 }).play(function* (game, rng) {
        for (;;) {
          for (let left = game.player === 'x' ? xDraws : 1; left > 0; left--)
            draws[game.player].push(rng.float());
          yield game.actions()[0];
        }
      });
      return draws;
    };
    expect(drawsOf(5).o).toEqual(drawsOf(1).o);
    expect(drawsOf(1).o[0]).not.toBe(drawsOf(1).x[0]);
  });

  it('play on in a fork as in its parent', () => {
    const game = noughts.create({ seed: 3 }).play(randomPolicy, { maxSteps: 3 });
    expect(game.fork().play('random').history).toEqual(game.play('random').history);
  });

  it('wait for a player who has none, and go on where they were', () => {
    const game = noughts.create({ seed: 1 });
    const o = () => ['8', '7'];
    expect(game.play({ o }).history).toEqual([]);
    game.step('0');
    game.play({ o }).step('1');
    expect(game.play({ o }).history).toEqual(['0', '8', '1', '7']);
  });

  it('begin afresh after an undo, or a turn that was taken for them, and are ended with the game', () => {
    const notes = [];
    const policy = noting(notes);
    const game = noughts.create({ seed: 1 }).play(policy, { maxSteps: 2 });
    game.step('8');
    expect(notes.splice(0)).toEqual(['x begins', 'o begins', 'x ends']);
    game.undo();
    expect(notes.splice(0)).toEqual(['o ends']);
    game.play(policy);
    expect(notes.sort()).toEqual(['o begins', 'o ends', 'x begins', 'x ends']);
  });

  it('are refused before any move if a player or a name is unknown', () => {
    const game = noughts.create({ seed: 1 });
    expect(() => game.play({ x: 'random', y: 'random' })).toThrow(
      failure('INVALID_ARGUMENT', /no player "y"/),
    );
    expect(() => game.play({ x: 'random', o: 'serch' })).toThrow(failure('UNKNOWN_POLICY', /search/));
    expect(game.history).toEqual([]);
  });
});

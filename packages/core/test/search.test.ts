import { describe, expect, it } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';
import { defineModel, param, randomPolicy, REDRAW, searchHint, searchPolicy } from '../src';
import { checkModel } from '../src/testing';
import { diceRace, failure } from './dice-race';

/** A game as a state, its choices (none at the end), and what a choice does. Its score is the state's `points`. */
function gameOf({ begin, choices, take, redraw, view = (state) => ({ ...state }), ...definition }) {
  return defineModel({
    id: 'small',
    rulesVersion: 1,
    params: param.group('', {}),
    metrics: { points: { kind: 'number', meaning: '' } },
    policies: { random: { version: 1, play: randomPolicy } },
    score: ({ points }) => points,
    describe: () => '',
    start(_, rng) {
      const state = { points: 0, turn: 0, ...begin?.(rng) };
      return {
        get done() {
          return choices(state).length === 0;
        },
        view: () => view(state),
        actions: () => choices(state),
        apply: (action) => {
          take(state, action, rng);
          state.turn++;
        },
        metrics: () => ({ points: state.points }),
        ...(redraw && { [REDRAW]: (dice) => redraw(state, dice) }),
      };
    },
    ...definition,
  });
}
const search = (options) => searchPolicy({ score: ({ points }) => points, ...options });
const meanPoints = (model, policy, games) =>
  Array.from({ length: games }, (_, seed) => model.create({ seed }).play(policy).metrics().points).reduce(
    (sum, points) => sum + points,
  ) / games;

describe('search is honest', () => {
  const DIGITS = [...'0123456789'];
  const choices = ({ turn }) => (turn < 1 ? DIGITS : []);

  it('where only seeing the dice would win', () => {
    const guess = gameOf({
      choices,
      take: (state, action, rng) => {
        state.points = Number(action === rng.pick(DIGITS));
      },
    });
    const peek = (game) =>
      DIGITS.find(
        (digit) =>
          game
            .fork()
            .play(() => [digit])
            .metrics().points === 1,
      );
    const games = Array.from({ length: 300 }, (_, seed) => guess.create({ seed }));
    expect(games.every((game) => peek(game) !== undefined)).toBe(true);
    expect(meanPoints(guess, search({ iterations: 50 }), 300)).toBeCloseTo(0.1, 1);
  });

  it('about a card that is already drawn, given a way to draw it afresh', () => {
    const deal = (rng) => ({ card: rng.pick(DIGITS) });
    const rules = {
      choices,
      begin: deal,
      view: () => ({}),
      take: (state, action) => {
        state.points = Number(action === state.card);
      },
    };
    const redraw = (state, rng) => Object.assign(state, deal(rng));
    const pointsIn = (model) => meanPoints(model, search({ iterations: 50 }), 300);
    expect(() => pointsIn(gameOf(rules))).toThrow(failure('INVALID_MODEL', /\[REDRAW\]/));
    expect(pointsIn(gameOf({ ...rules, redraw }))).toBeCloseTo(0.1, 1);
  });

  it('since a trial has fresh dice, and nothing that leads to the real ones', () => {
    const game = diceRace().create({ seed: 1, params: { goal: 1000 } });
    const endOf = (trial) => {
      for (const action of 'roll creep '.repeat(40).trim().split(' ')) trial.step(action);
      return trial.metrics().position;
    };
    const trial = game.imagine();
    const ends = [game.imagine(), game.imagine(), trial.imagine(), trial.imagine(), game.fork()].map(endOf);
    expect([new Set(ends).size, trial.view(), game.history]).toEqual([5, game.view(), []]);
    expect(['seed', 'save', 'fork', 'history', 'params'].filter((name) => name in trial)).toEqual([]);
  });
});

describe('search is sound', () => {
  it('on a knapsack, where greed fails, and on any scale', () => {
    const ITEMS = [
      [6, 30],
      [5, 24],
      [5, 24],
      [4, 13],
      [3, 14],
      [2, 8],
      [7, 33],
      [1, 3],
    ];
    const knapsack = gameOf({
      begin: () => ({ room: 15 }),
      choices({ turn, room }) {
        if (turn === ITEMS.length) return [];
        const [weight] = ITEMS[turn];
        return weight <= room ? ['leave', 'take'] : ['leave'];
      },
      take(state, action) {
        if (action === 'leave') return;
        const [weight, worth] = ITEMS[state.turn];
        state.room -= weight;
        state.points += worth;
      },
    });
    const most = (index, room) => {
      if (index === ITEMS.length) return 0;
      const [weight, worth] = ITEMS[index];
      const withIt = weight <= room ? worth + most(index + 1, room - weight) : 0;
      return Math.max(withIt, most(index + 1, room));
    };
    for (const score of [
      ({ points }) => points,
      ({ points }) => points * 1e-9 - 5,
      ({ points }) => points * 1e9,
    ])
      expect(meanPoints(knapsack, searchPolicy({ score }), isRelease ? 5 : 2)).toBe(most(0, 15));
  });

  it('on a lock, where one sequence in 81 beats a sure consolation', () => {
    const lock = gameOf({
      begin: () => ({ dialled: '' }),
      choices({ turn, dialled }) {
        if (turn === 0) return ['settle', 'try'];
        return turn < 5 && dialled !== 'settle' ? ['a', 'b', 'c'] : [];
      },
      take(state, action) {
        state.dialled += action;
        state.points = { settle: 0.1, trycabb: 1 }[state.dialled] ?? 0;
      },
    });
    expect(meanPoints(lock, search({ iterations: 5000 }), isRelease ? 10 : 2)).toBe(1);
  });

  it('on a game of pig, where the best play is to stop at 20', () => {
    const pigFrom = (points) =>
      gameOf({
        begin: () => ({ points }),
        choices: ({ over }) => (over ? [] : ['roll', 'stop']),
        take(state, action, rng) {
          const roll = action === 'roll' ? rng.int(1, 6) : 0;
          Object.assign(state, { points: roll === 1 ? 0 : state.points + roll, over: roll < 2 });
        },
      });
    const choiceAt = (points, seed) =>
      pigFrom(points)
        .create({ seed })
        .play(search({ iterations: 4000 }), { maxSteps: 1 }).history[0];
    for (const seed of isRelease ? [1, 2, 3] : [1])
      expect([0, 6, 12, 30, 45].map((points) => choiceAt(points, seed))).toEqual([
        'roll',
        'roll',
        'roll',
        'stop',
        'stop',
      ]);
  });

  it.each([
    [0.25, 'gamble'],
    [0.45, 'safe'],
  ])('between a sure %f and a chance of 0.35', (sure, best) => {
    const choice = gameOf({
      choices: ({ turn }) => (turn < 1 ? ['safe', 'gamble'] : []),
      take: (state, action, rng) => {
        state.points = action === 'safe' ? sure : Number(rng.chance(0.35));
      },
    });
    for (let seed = 0; seed < (isRelease ? 20 : 5); seed++)
      expect(choice.create({ seed }).play('search').history).toEqual([best]);
  });
});

it('ends a trial that would not end, and a run with search repeats', () => {
  const endless = gameOf({
    choices: () => ['up', 'down'],
    take: (state, action, rng) => {
      state.points += rng.float() * (action === 'up' ? 9 : -9);
    },
  });
  const play = () =>
    endless.create({ seed: 1 }).play(search({ iterations: 100, maxDepth: 3 }), { maxSteps: 4 });
  expect([play().history, play().view()]).toEqual([['up', 'up', 'up', 'up'], play().view()]);
});

it("rolls out with the model's random policy, as often as it was told, and hints without touching the game", () => {
  let rollouts = 0;
  const random = {
    version: 1,
    play: (game, rng) => {
      rollouts++;
      return randomPolicy(game, rng);
    },
  };
  const model = diceRace({ policies: { random }, score: ({ position }) => position });
  const game = model.create({ seed: 1, params: { goal: 150 } });
  const { action } = searchHint(game);
  expect([rollouts, game.history]).toEqual([1000, []]);
  expect(game.play('search', { maxSteps: 1 }).history).toEqual([action]);
});

it('has checkModel refuse a redraw that shows', () => {
  const model = diceRace({
    tamper: ({ rules, state }) => {
      rules[REDRAW] = () => state.position++;
    },
  });
  expect(() => checkModel(model)).toThrow(/a trial starts from the view/);
});

it.each([
  [{ score: undefined }, /needs score/],
  [{ iterations: 0 }, /iterations to be a whole number of 1 or more, not 0/],
  [{ score: ({ wno }) => wno }, /finite number, not undefined/],
])('refuses the options %j', (options, message) => {
  expect(() => diceRace().create({ seed: 1 }).play(search(options))).toThrow(
    failure('INVALID_ARGUMENT', message),
  );
});

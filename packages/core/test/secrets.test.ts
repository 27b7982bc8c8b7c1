import { describe, expect, it } from 'vitest';
import { defineModel, param, randomPolicy, REDRAW, searchHint, searchPolicy, SimsError } from '../src';
import { checkModel } from '../src/testing';
import { failure } from './dice-race';

const CUPS = ['1', '2', '3', '4'];

/** The player waits a turn, and then lifts a cup. The hooks say when and how the ball is hidden. */
function cups({ atStart, atWait, ballOf = (state) => state.ball, redraw, ...definition }) {
  return defineModel({
    id: 'cups',
    rulesVersion: 1,
    params: param.group('', {}),
    metrics: { won: { kind: 'boolean', meaning: '' } },
    policies: { random: { version: 1, play: randomPolicy } },
    score: ({ won }) => Number(won),
    describe: () => '',
    start(_, rng) {
      const state = { turn: 0, won: false, ...atStart?.(rng) };
      const actions = () => (state.turn === 0 ? ['wait'] : CUPS);
      return {
        get done() {
          return state.turn === 2;
        },
        view: () => ({}),
        actions,
        metrics: () => ({ won: state.won }),
        apply(action) {
          if (!actions().includes(action)) throw new SimsError('ILLEGAL_ACTION', 'Not now.');
          if (action === 'wait') Object.assign(state, atWait?.(rng));
          else state.won = action === ballOf(state, rng);
          state.turn++;
        },
        ...(redraw && { [REDRAW]: (dice) => Object.assign(state, redraw(dice, state)) }),
      };
    },
    ...definition,
  });
}

const hide = (rng) => ({ ball: rng.pick(CUPS) });
const deal = (rng) => ({ deck: rng.shuffled(CUPS) });
const top = ({ deck }) => deck[0];
const ownDice = ({ dice }) => dice.pick(CUPS);
const search = searchPolicy({ score: ({ won }) => Number(won), iterations: 12 });

describe.each([
  ['at the start', { atStart: hide }, /draws dice as it starts/],
  ['at the start, and denies it', { atStart: hide, hidesNothing: true }, /after 0 actions/],
  ['later', { atWait: hide }, /after 1 action, two games with the same view/],
  ['later, with dice that it split', { atWait: (rng) => hide(rng.split()) }, /after 1 action/],
  ['one time in five', { atWait: (rng) => ({ ball: rng.chance(0.2) ? '2' : '1' }) }, /after 1 action/],
  ['where its redraw does not reach', { atWait: hide, redraw: deal }, /after 1 action/],
])('a game that hides a ball %s', (_, hooks, message) => {
  const model = cups(hooks);
  const game = () => model.create({ seed: 1 }).play(() => ['wait']);

  it('is refused by search, hints and imagine, each time, and is told both cures', () => {
    for (const peek of [() => game().play('search'), () => searchHint(game()), () => game().imagine()]) {
      expect(peek).toThrow(failure('INVALID_MODEL', message));
      expect(peek).toThrow(/\[REDRAW\].*hidesNothing: true/);
    }
  });

  it('fails checkModel, and can still be played', () => {
    expect(() => checkModel(model)).toThrow(failure('CONTRACT_BROKEN', message));
    expect(game().play('random').done).toBe(true);
  });
});

it.each([
  ['draws at the last moment', { ballOf: (_, rng) => rng.pick(CUPS) }],
  ['redraws its ball', { atStart: hide, redraw: hide }],
  [
    'shuffles its deck again',
    { atWait: deal, ballOf: top, redraw: (rng, { deck = [] }) => ({ deck: rng.shuffled(deck) }) },
  ],
  [
    'has split its dice',
    { atStart: (rng) => ({ dice: rng.split().split() }), ballOf: ownDice, hidesNothing: true },
  ],
  ['has cloned its dice', { atStart: (rng) => ({ dice: rng.clone() }), ballOf: ownDice }],
])('search wins one time in four at a game that %s', (_, hooks) => {
  const model = cups(hooks);
  checkModel(model);
  const wins = Array.from({ length: 100 }, (_, seed) => model.create({ seed }).play(search).metrics().won);
  expect(wins.filter(Boolean).length).toSatisfy((count) => count > 12 && count < 38);
});

it('checkModel asks no declaration of a game that has no search, but still finds its secret', () => {
  expect(() =>
    checkModel(cups({ atStart: (rng) => ({ unused: rng.float() }), score: undefined })),
  ).not.toThrow();
  expect(() => checkModel(cups({ atStart: hide, score: undefined }))).toThrow(/after 0 actions/);
});

it.each(['copy', 'replay'])('dice that were split take the new dice of a fork by %s', (fork) => {
  class Twice {
    done = false;
    rolls = [];
    constructor(rng) {
      this.dice = [rng.split(), rng.split()];
    }
    apply() {
      this.rolls = this.dice.map((rng) => rng.float());
    }
    view() {
      return this.rolls;
    }
    metrics() {
      return {};
    }
  }
  const model = cups({ fork, start: (_, rng) => new Twice(rng) });
  const next = (run) => run.play(() => ['next']).view();
  const game = model.create({ seed: 1 }).play(() => ['next']);
  const [same, one, again, two] = [undefined, 1, 1, 2].map((dice) => next(game.fork({ dice })));
  expect([new Set([...same, ...one, ...two]).size, again]).toEqual([6, one]);

  const twin = game.fork({ dice: 1 }).play(() => ['next']);
  const futures = [twin.fork(), model.load(twin.save()), twin].map(next);
  expect(futures).toEqual(Array(3).fill(futures[0]));
  expect([futures[0][0] === one[0], next(game)]).toEqual([false, same]);
});

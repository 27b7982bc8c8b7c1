import { describe, expect, it } from 'vitest';
import { SimsError } from '../src';
import { checkModel, transcript } from '../src/testing';
import { CHECKS } from '../src/testing/checks';
import { diceRace, failure } from './dice-race';

/** Runs `extra` before a member of the rules. */
const before = (rules, name, extra) => {
  const original = rules[name];
  rules[name] = (...args) => {
    extra(...args);
    return original(...args);
  };
};

// Each makes a fresh model that is broken in just one way.
const BROKEN = [
  [
    'it ends',
    'never reaches its goal',
    () => ({
      tamper: ({ rules, state }) =>
        before(rules, 'apply', () => {
          state.position = 0;
        }),
    }),
  ],
  [
    'same seed, same run',
    'counts its runs in a module',
    (runs = 0) => ({
      tamper: ({ state }) => {
        state.position = runs++;
      },
    }),
  ],
  [
    'two runs interleaved',
    'shares a counter that each start resets',
    (shared = 0) => ({
      tamper: ({ rules, state }) => {
        shared = 0;
        before(rules, 'apply', () => {
          state.position += shared++;
        });
      },
    }),
  ],
  [
    'listeners change nothing',
    'draws only when watched',
    () => ({
      tamper: ({ rules, rng, events }) => before(rules, 'apply', () => events.listening && rng.float()),
    }),
  ],
  [
    'same seed, same events',
    'numbers its events in a module',
    (count = 0) => ({
      tamper: ({ rules, events }) =>
        before(rules, 'apply', () => events.emit({ type: 'moved', by: count++ })),
    }),
  ],
  [
    'replay from a save at every step',
    'draws when it is looked at',
    () => ({
      tamper({ rules, rng }) {
        let looked = false;
        before(rules, 'view', () => {
          looked = true;
        });
        before(rules, 'apply', () => looked && rng.float());
      },
    }),
  ],
  [
    'every listed action works',
    'lists an action that the policy never takes',
    () => ({
      tamper: ({ rules, state }) => {
        rules.actions = () => [state.tired ? 'creep' : 'roll', 'fly'];
      },
    }),
  ],
  [
    'an illegal action changes nothing',
    'draws before it refuses a move that is legal at other times',
    () => ({
      tamper: ({ rules, state, rng }) =>
        before(rules, 'apply', (action) => action === 'roll' && state.tired && rng.float()),
    }),
  ],
  [
    'an illegal action changes nothing',
    'accepts nonsense',
    () => ({
      tamper({ rules }) {
        const { apply } = rules;
        rules.apply = (action) => apply(action || 'creep');
      },
    }),
  ],
  [
    'an illegal action changes nothing',
    'emits before it refuses',
    () => ({
      tamper: ({ rules, events }) =>
        before(rules, 'apply', (action) => action || events.emit({ type: 'arrived' })),
    }),
  ],
  [
    'old views stay as they were',
    'hands out its state',
    () => ({
      tamper: ({ rules, state }) => {
        rules.view = () => state;
      },
    }),
  ],
  [
    'old views stay as they were',
    'puts an instance in its view',
    () => ({
      tamper: ({ rules, state }) => {
        rules.view = () => ({ ...state, token: new (class Token {})() });
      },
    }),
  ],
  [
    'events are data, with a sentence',
    'emits what JSON cannot hold',
    () => ({
      tamper: ({ rules, events }) =>
        before(
          rules,
          'apply',
          (action) => rules.actions().includes(action) && events.emit({ type: 'moved', by: Infinity }),
        ),
    }),
  ],
  [
    'events are data, with a sentence',
    'emits its state',
    () => ({
      tamper: ({ rules, state, events }) =>
        before(
          rules,
          'apply',
          (action) => rules.actions().includes(action) && events.emit({ type: 'moved', state }),
        ),
    }),
  ],
  [
    'events are data, with a sentence',
    'has no sentence for an event',
    () => ({ describe: ({ by }) => by && 'Moved.' }),
  ],
  [
    'metrics are as declared',
    'reports NaN',
    () => ({
      tamper: ({ rules }) => {
        rules.metrics = () => ({ position: NaN });
      },
    }),
  ],
  [
    'metrics are as declared',
    'reports one more',
    () => ({
      tamper: ({ rules }) => {
        rules.metrics = () => ({ position: 1, extra: 2 });
      },
    }),
  ],
];

describe('checkModel', () => {
  it('passes a sound model', () => {
    expect(() => checkModel(diceRace())).not.toThrow();
  });

  it.each(BROKEN)('fails "%s" for a model that %s', (check, _, broken) => {
    const options = { policy: 'best', maxSteps: 100 };
    expect(() => checkModel(diceRace(broken()), options)).toThrow(
      failure('CONTRACT_BROKEN', `race fails "${check}" with seed 1`),
    );
  });

  it('has a broken model for each of its checks', () => {
    expect(new Set(BROKEN.map(([check]) => check))).toEqual(new Set(['it ends', ...Object.keys(CHECKS)]));
  });

  it('keeps the error that a check met', () => {
    const cause = new SimsError('ILLEGAL_ACTION', 'Never.');
    const tamper = ({ rules }) =>
      before(rules, 'apply', () => {
        throw cause;
      });
    expect(() => checkModel(diceRace({ tamper }))).toThrow(expect.objectContaining({ cause }));
  });
});

it('transcript gives each action with its sentences, and the metrics', () => {
  expect(transcript(diceRace(), { seed: 1, params: { goal: 2 }, policy: () => ['creep', 'creep'] })).toBe(
    'race, rules version 1, seed 1, parameters {"goal":2}\n\n> creep\nMoved 1.\n\n> creep\nMoved 1.\nArrived.\n\n{\n  "position": 2\n}\n',
  );
});

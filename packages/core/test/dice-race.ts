import { expect } from 'vitest';
import { defineModel, param, randomPolicy, SimsError } from '../src';

/** A tiny played model: roll or creep to the goal. `tamper` may break its rules in one way. */
export function diceRace({ tamper = () => {}, ...definition } = {}) {
  return defineModel({
    id: 'race',
    rulesVersion: 1,
    params: param.group('A race', {
      goal: param.integer('Where it ends', { default: 20, min: 1, max: 1e7 }),
    }),
    metrics: { position: { kind: 'number', meaning: 'How far' } },
    policies: {
      random: { version: 1, play: randomPolicy },
      best: {
        version: 1,
        *play(game) {
          for (;;) yield game.actions().includes('roll') ? 'roll' : 'creep';
        },
      },
    },
    describe: (event) => (event.type === 'moved' ? `Moved ${event.by}.` : 'Arrived.'),
    start({ goal }, rng, events) {
      const state = { position: 0, tired: false };
      const rules = {
        get done() {
          return state.position >= goal;
        },
        view: () => ({ ...state }),
        actions: () => (state.tired ? ['creep'] : ['roll', 'creep']),
        metrics: () => ({ position: state.position }),
        apply(action) {
          if (action !== 'creep' && (action !== 'roll' || state.tired))
            throw new SimsError('ILLEGAL_ACTION', 'Not now.');
          const by = action === 'roll' ? rng.int(1, 6) : 1;
          state.position += by;
          state.tired = action === 'roll';
          events.emit({ type: 'moved', by });
          if (rules.done) events.emit({ type: 'arrived' });
        },
      };
      tamper({ rules, state, rng, events });
      return rules;
    },
    ...definition,
  });
}

export const failure = (code, message = /./) =>
  expect.objectContaining({ code, message: expect.stringMatching(message) });

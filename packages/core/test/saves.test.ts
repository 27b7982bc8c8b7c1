import { describe, expect, it } from 'vitest';
import { param, SimsError } from '../src';
import { modelForSave } from '../src/internal';
import { diceRace, failure } from './dice-race';

const saveOf = (model) => model.create({ seed: 7 }).play('best', { maxSteps: 4 }).save();
const viewing = (view) =>
  diceRace({ tamper: ({ rules, state }) => Object.assign(rules, { view: () => view(state) }) });
const before = (change) =>
  diceRace({
    tamper(parts) {
      const { apply } = parts.rules;
      parts.rules.apply = (action) => {
        change(parts, action);
        apply(action);
      };
    },
  });
const save = saveOf(diceRace());

describe('a save is refused when the model now', () => {
  it.each([
    [
      'moves further',
      before(({ state }) => state.position++),
      /difference in metrics\.position and view\.position/,
    ],
    [
      'draws once more',
      before(({ rng, state }, action) => action === 'creep' && state.position > 0 && rng.float()),
      /the dice/,
    ],
    [
      'shows another state',
      viewing(({ position }) => ({ position, tired: true })),
      /difference in view\.tired\./,
    ],
    [
      'refuses an action',
      before(() => {
        throw new SimsError('ILLEGAL_ACTION', 'No rolls.');
      }),
      /now refuses action 1, "roll"\. No rolls/,
    ],
    [
      'lacks a parameter',
      diceRace({ params: param.group('', {}) }),
      /a parameter that the model no longer has.*goal/,
    ],
  ])('%s', (_, model, message) => {
    expect(() => model.load(save)).toThrow(failure('RULES_CHANGED', message));
    expect(() => model.load(save)).toThrow(
      /^The model race has changed since.*raise rulesVersion and give the model an upgrade/,
    );
  });

  it('differs deep in its view', () => {
    const showing = (card) => viewing(() => ({ players: [{ hand: new Map([['top', card]]) }] }));
    expect(() => showing('king').load(saveOf(showing('ace')))).toThrow(
      failure('RULES_CHANGED', /view\.players/),
    );
  });
});

describe('a save still opens when the model now', () => {
  const view = ({ position }) => ({ runner: { position, cry: 'On we go' }, speed: 0.1 + 0.2, old: 1 });
  it.each([
    ['has another field, and lacks one', (state) => ({ ...view(state), old: undefined, fresh: 2 }), ['old']],
    [
      'has another field deep down',
      (state) => ({ ...view(state), runner: { ...view(state).runner, age: 3 } }),
    ],
    [
      'has other words',
      (state) => ({ ...view(state), runner: { cry: 'Off we go!', position: state.position } }),
    ],
    ['rounds the last digit another way', (state) => ({ ...view(state), speed: 0.3 })],
  ])('%s', (_, changed, gone = []) => {
    const without = (table) =>
      Object.fromEntries(Object.entries(table).filter(([name]) => !gone.includes(name)));
    expect(viewing((state) => without(changed(state))).load(saveOf(viewing(view))).history).toEqual(
      save.actions,
    );
  });

  it('has a new metric and a new parameter', () => {
    const goal = param.integer('', { default: 5 });
    const model = diceRace({
      params: param.group('', { goal, wind: param.integer('', { default: 0 }) }),
      tamper: ({ rules, state }) =>
        Object.assign(rules, { metrics: () => ({ laps: 1, position: state.position }) }),
    });
    expect(model.load(save).history).toEqual(save.actions);
  });
});

it('a save without a fingerprint opens wherever it leads, and a broken view costs no save', () => {
  expect(
    before(({ state }) => state.position++).load({ ...save, fingerprint: undefined }).history,
  ).toHaveLength(4);
  const broken = viewing(() => expect.fail('A slip.'));
  expect(diceRace().load(saveOf(broken)).history).toEqual(save.actions);
});

it('a save that a listener makes in the middle of a turn opens', () => {
  const game = diceRace().create({ seed: 7 });
  const saves = [];
  game.onAny(() => saves.push(game.save()));
  game.step('roll');
  expect(diceRace().load(saves[0]).history).toEqual([]);
});

describe('upgrade', () => {
  const old = { ...save, params: { length: 30 }, actions: ['throw', 'creep'] };
  const upgrade = (given) => {
    given.params = { goal: given.params.length };
    return { ...given, actions: given.actions.map((action) => action.replace('throw', 'roll')) };
  };
  const third = diceRace({ rulesVersion: 3, upgrade });

  it("gives an earlier save today's parameters and actions, and leaves it as it was", () => {
    expect(third.load(old).save()).toMatchObject({
      rulesVersion: 3,
      params: { goal: 30 },
      actions: ['roll', 'creep'],
    });
    expect(old.params).toEqual({ length: 30 });
  });

  it('is used only where no model has the very version', () => {
    const first = diceRace();
    expect(modelForSave(old, [third, first])).toBe(first);
    expect(modelForSave(old, [diceRace({ rulesVersion: 4 }), third])).toBe(third);
    expect(() => third.load({ ...old, rulesVersion: 4 })).toThrow(failure('UNSUPPORTED_VERSION'));
    expect(() => diceRace({ rulesVersion: 2 }).load(old)).toThrow(
      failure('UNSUPPORTED_VERSION', /an upgrade/),
    );
  });

  it.each([() => undefined, () => ({ actions: [1] })])('must give a save (%#)', (bad) => {
    expect(() => diceRace({ rulesVersion: 2, upgrade: bad }).load(old)).toThrow(
      failure('INVALID_MODEL', /upgrade/),
    );
  });
});

it('a save keeps the moves that were marked, and not those that were taken back', () => {
  const model = diceRace({ undoable: true });
  const game = model.load(save);
  const moves = [0, 2].map((at) => ({ at, count: 2, command: 'dash' }));
  moves.forEach(game.markMove);
  const loaded = model.load(JSON.parse(JSON.stringify(game.save())));
  expect(loaded.lastMove).toEqual(moves[1]);
  loaded.undo();
  expect([loaded.lastMove, loaded.save().moves]).toEqual([{ at: 2, count: 1 }, [moves[0]]]);
  expect(() => model.load({ ...save, moves: [{ at: 3, count: 2 }] })).toThrow(
    failure('INVALID_SAVE', /moves/),
  );
});

it('deal gives the game of the seed if it is fair, another that repeats if not, and an error if there is none', () => {
  const fairIf = (test) => diceRace({ show: { isFair: ({ seed }) => test(seed) } });
  const model = fairIf((seed) => /^[1b]/.test(seed));
  expect([model.deal({ seed: 1 }).seed, model.deal({ seed: 2 }).seed[0]]).toEqual(['1', 'b']);
  expect(model.deal({ seed: 2 }).seed).toBe(model.deal({ seed: 2 }).seed);
  expect(() => fairIf(() => false).deal({ seed: 1 })).toThrow(failure('INVALID_ARGUMENT', /fair/));
});

it('defineModel refuses a parameter and a metric of one name', () => {
  expect(() => diceRace({ metrics: { goal: { kind: 'number', meaning: '' } } })).toThrow(
    failure('INVALID_MODEL', /a parameter and a metric named goal/),
  );
});

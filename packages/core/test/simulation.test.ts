import { describe, expect, it } from 'vitest';
import { param } from '../src';
import { modelForSave } from '../src/internal';
import { diceRace, failure } from './dice-race';

const race = diceRace();
const start = (model = race) => model.create({ seed: 7 });

describe('a step', () => {
  it('is recorded, and gives a new view', () => {
    const run = start();
    const [view, history] = [run.view(), run.history];
    expect(run.view()).toBe(view);
    run.step('creep');
    expect([view.position, run.view().position]).toEqual([0, 1]);
    expect([history, run.history]).toEqual([[], ['creep']]);
  });

  it.each(['fly', 7, undefined])('refuses %s and changes nothing', (action) => {
    const run = start();
    const view = run.view();
    expect(() => run.step(action)).toThrow(failure('ILLEGAL_ACTION'));
    expect(run.view()).toBe(view);
    expect(run.history).toEqual([]);
  });

  it('is refused once the run has ended', () => {
    const run = start().play();
    expect(run.actions()).toEqual([]);
    expect(() => run.step('creep')).toThrow(failure('RUN_ENDED'));
  });
});

describe('listeners', () => {
  it('cannot step', () => {
    const run = start();
    run.on('moved', () => run.step('creep'));
    expect(() => run.step('creep')).toThrow(failure('STEP_IN_LISTENER'));
    expect(run.history).toEqual(['creep']);
  });

  it('have their errors held until the turn is recorded and all have heard it', () => {
    const run = race.create({ seed: 1, params: { goal: 2 } });
    const heard = [];
    run.once('moved', () => JSON.parse('{'));
    run.onAny(({ type }) => heard.push(type));
    run.subscribe(() => heard.push(`changed at ${run.history.length}`));
    expect(() => run.step('creep')).toThrow(SyntaxError);
    run.step('creep');
    expect(heard).toEqual(['moved', 'changed at 1', 'moved', 'arrived', 'changed at 2']);
  });

  it('see the position as it stands, and leave no stale view', () => {
    const run = start(
      diceRace({
        tamper: ({ rules, state, events }) => {
          rules.apply = () =>
            [1, 2].forEach((by) => {
              state.position += by;
              events.emit({ type: 'moved', by });
            });
        },
      }),
    );
    const seen = [run.view().position];
    run.on('moved', () => seen.push(run.view().position));
    run.step('creep');
    expect([...seen, run.view().position]).toEqual([0, 1, 3, 3]);
  });

  it('suit useSyncExternalStore, which calls without `this`', () => {
    const run = start();
    const { subscribe, view } = run;
    const seen = [];
    const unsubscribe = subscribe(() => seen.push(view().position));
    run.step('creep');
    unsubscribe();
    run.step('creep');
    expect(seen).toEqual([1]);
  });
});

describe('undo', () => {
  it('is told apart from a step by onChange, while subscribe is given nothing', () => {
    const run = start(diceRace({ undoable: true }));
    const heard = [];
    run.onChange((change) => heard.push(change));
    run.subscribe((...given) => heard.push(given));
    run.step('creep');
    run.undo();
    expect(heard).toEqual([{ type: 'step', action: 'creep' }, [], { type: 'undo', action: 'creep' }, []]);
  });

  it('returns to the very position, dice included, without events', () => {
    const run = start(diceRace({ undoable: true }));
    ['roll', 'creep'].forEach((action) => run.step(action));
    const before = run.view();
    run.step('roll');
    const after = run.view();
    const heard = [];
    run.onAny(({ type }) => heard.push(type));
    run.subscribe(() => heard.push('changed'));
    run.undo();
    expect([run.view(), run.history, heard]).toEqual([before, ['roll', 'creep'], ['changed']]);
    run.step('roll');
    expect([run.view(), heard]).toEqual([after, ['changed', 'moved', 'changed']]);
  });

  it('is refused at the start, and where the model does not allow it', () => {
    expect(() => start(diceRace({ undoable: true })).undo()).toThrow(failure('CANNOT_UNDO', /nothing/));
    const run = start().play();
    expect(() => run.undo()).toThrow(failure('CANNOT_UNDO'));
    expect(run.done).toBe(true);
  });
});

describe('policies', () => {
  it('have dice of their own, so the actions alone repeat the run', () => {
    const played = start().play('random');
    expect(
      start()
        .play(() => played.history)
        .view(),
    ).toEqual(played.view());
    expect(start().play('random').history).toEqual(played.history);
  });

  it('see only the view, the actions and what they imagine', () => {
    let seen;
    start().play((game) => {
      seen = Object.keys(game);
      return [];
    });
    expect(seen).toEqual(['view', 'actions', 'imagine']);
  });

  it('give up by ending, and stop at maxSteps', () => {
    expect(start().play(() => ['creep'])).toMatchObject({ done: false, history: ['creep'] });
    expect(start().play('best', { maxSteps: 3 }).history).toEqual(['roll', 'creep', 'roll']);
  });

  it('are found by name', () => {
    expect(() => start().play('bets')).toThrow(failure('UNKNOWN_POLICY', /Did you mean best\?/));
    expect(() => start().play('constructor')).toThrow(failure('UNKNOWN_POLICY', /random or best/));
    expect(() => start().play({ version: 1 })).toThrow(failure('UNKNOWN_POLICY', /a name or a function/));
  });
});

describe('saves', () => {
  const save = start().play('best', { maxSteps: 2 }).save();

  it('are plain JSON that loads to the same position', () => {
    expect(save).toEqual({
      formatVersion: 2,
      model: 'race',
      rulesVersion: 1,
      seed: '7',
      params: { goal: 20 },
      actions: ['roll', 'creep'],
      diceChanges: [],
      fingerprint: expect.any(String),
    });
    expect(
      race
        .load(JSON.parse(JSON.stringify(save)))
        .play()
        .view(),
    ).toEqual(start().play().view());
  });

  it("of format 1 open, and are written again in today's", () => {
    const first = {
      formatVersion: 1,
      model: 'race',
      rulesVersion: 1,
      seed: '7',
      params: {},
      actions: ['roll', 'creep'],
    };
    expect(race.load(first).save()).toEqual(save);
  });

  it.each([
    [null, 'INVALID_SAVE', /not a save/],
    [{ ...save, seed: undefined }, 'INVALID_SAVE', /seed is missing/],
    [{ ...save, params: [] }, 'INVALID_SAVE', /params must be a table/],
    [{ ...save, params: { goal: 0 } }, 'INVALID_SAVE', /in its params\. goal must be/],
    [{ ...save, actions: ['roll', 3] }, 'INVALID_SAVE', /actions\.1 must be text, not 3/],
    [{ ...save, actions: ['roll', 'roll'] }, 'INVALID_SAVE', /at action 2, "roll"\. Not now/],
    [{ ...save, model: 'maze' }, 'INVALID_SAVE', /"maze", not race/],
    [{ ...save, formatVersion: 3 }, 'UNSUPPORTED_VERSION', /format 3.*Update/],
    [{ ...save, formatVersion: 0 }, 'INVALID_SAVE', /formatVersion must be from 1 to 2, not 0/],
    [{ ...save, diceChanges: undefined }, 'INVALID_SAVE', /diceChanges is missing/],
    [{ ...save, diceChanges: [{ at: 3, dice: 'a' }] }, 'INVALID_SAVE', /after its last action/],
    [{ ...save, diceChanges: [{ at: -1, dice: 'a' }] }, 'INVALID_SAVE', /in order/],
    [{ ...save, rulesVersion: 2 }, 'UNSUPPORTED_VERSION', /version 2 of the race rules.*Update/],
  ])('name the damage in %j', (damaged, code, message) => {
    expect(() => race.load(damaged)).toThrow(failure(code, message));
  });

  it('find their model by id and rules version', () => {
    expect(modelForSave(save, [diceRace({ id: 'other' }), diceRace({ rulesVersion: 2 }), race])).toBe(race);
  });
});

it.each([
  [{ fork: 'clone' }, /'replay' or 'copy'/],
  [{ score: () => 0, policies: {} }, /needs policies/],
  [{ rulesVersion: 0 }, /rulesVersion/],
  [{ metrics: { seed: { kind: 'number', meaning: '' } } }, /metric seed/],
  [{ params: param.integer('') }, /param\.group/],
  [{ params: param.group('', { goal: param.integer('') }) }, /goal is missing/],
])('defineModel refuses %j', (definition, message) => {
  expect(() => diceRace(definition)).toThrow(failure('INVALID_MODEL', message));
});

describe('rules that can fast-forward', () => {
  /** Counts to 10, and takes at most 4 steps at once. */
  function counter(calls, result = (steps) => steps) {
    const start = () => ({
      count: 0,
      get done() {
        return this.count === 10;
      },
      view() {
        return { count: this.count };
      },
      actions: () => ['next'],
      metrics: () => ({ position: 0 }),
      apply() {
        this.count++;
      },
      fastForward(most) {
        const steps = Math.min(most, 4);
        calls.push(most);
        this.count += steps;
        return result(steps);
      },
    });
    return diceRace({ policies: {}, start }).create({ seed: 1 });
  }

  it('are asked by play, within its limit, and the rest is stepped', () => {
    const calls = [];
    const run = counter(calls);
    expect([run.view().count, run.history.length]).toEqual([0, 0]);
    expect(run.play(undefined, { maxSteps: 3 }).view()).toEqual({ count: 3 });
    expect(run.play(undefined, { maxSteps: 6 }).history).toEqual(new Array(9).fill('next'));
    expect(calls).toEqual([3, 6]);
    expect(run.model.load(run.save()).view()).toEqual({ count: 9 });
  });

  it.each(['onAny', 'onChange'])('are not asked after %s', (listen) => {
    const calls = [];
    const run = counter(calls);
    run[listen](() => {});
    expect([run.play().done, calls]).toEqual([true, []]);
  });

  it.each([
    ['Half-way.', () => expect.fail('Half-way.')],
    ['the steps that it took, not undefined', () => {}],
  ])('leave the run as it was if they fail: %s', (message, result) => {
    const run = counter([], result);
    run.step();
    expect(() => run.play()).toThrow(message);
    expect([run.view().count, run.history.length]).toEqual([1, 1]);
  });
});

import { defineModel, param } from '@sims/core';
import { expect, it, vi } from 'vitest';
import { Session } from '../src/session/session';

const counter = defineModel({
  id: 'counter',
  rulesVersion: 1,
  params: param.group('', { goal: param.integer('', { default: 100 }) }),
  metrics: {},
  undoable: true,
  start({ goal }) {
    let total = 0;
    return {
      get done() {
        return total >= goal;
      },
      view: () => total,
      actions: () => ['1', '2', '3'],
      metrics: () => ({}),
      apply(action) {
        if (!this.actions().includes(action)) throw new Error('Add 1 to 3.');
        total += Number(action);
      },
    };
  },
  policies: { rising: { version: 1, play: () => ['1', '2', '3'] } },
});

const newSession = () => new Session(counter, { seed: '1', params: {} });

it('tells of a move once, and takes it back whole, apart from a step that the game took itself', () => {
  const session = newSession();
  const listener = vi.fn();
  session.subscribe(listener);
  session.game.step('3');
  session.move(['1', '1', '2']);
  expect(session.progress).toEqual({
    actions: '3,1*2,2',
    moves: '1-3',
    fingerprint: session.game.save().fingerprint,
    count: 4,
    isOver: false,
    wasShown: false,
  });
  session.undo();
  session.move([]);
  expect([session.game.history, session.lastMove, listener.mock.calls.length]).toEqual([['3'], 1, 3]);
});

it('tells of a move that fails halfway', () => {
  const session = newSession();
  const listener = vi.fn();
  session.subscribe(listener);
  expect(() => session.move(['1', '9', '1'])).toThrow('Add 1 to 3.');
  expect([session.game.history, listener.mock.calls.length]).toEqual([['1'], 1]);
});

it('lets a policy go on with its plan, until the player moves', () => {
  const session = newSession();
  session.autoplay('rising');
  session.autoplay('rising');
  session.move(['2']);
  while (session.autoplay('rising'));
  expect(session.progress).toMatchObject({ actions: '1,2*2,1,2,3', wasShown: true });
});

it('goes to another history by the shortest way', () => {
  const session = newSession();
  session.goTo(['1', '2', '3']);
  const changes = [];
  session.game.onChange(({ type, action }) => changes.push(`${type} ${action}`));
  session.goTo(['1', '3']);
  expect([changes, session.game.view()]).toEqual([['undo 3', 'undo 2', 'step 3'], 4]);
});

it('takes a move back whole after it was restored, and refuses to end elsewhere', () => {
  const first = newSession();
  first.move(['3']);
  first.move(['1', '1', '2']);
  const second = newSession();
  second.restore(first.game.save());
  second.undo();
  expect(second.game.history).toEqual(['3']);
  expect(() => newSession().restore({ ...first.game.save(), actions: ['3', '1', '1', '1'] })).toThrow(
    expect.objectContaining({ code: 'RULES_CHANGED' }),
  );
});

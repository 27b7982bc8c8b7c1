import { describe, expect, it } from 'vitest';
import { Entity, Observable } from '../src';

describe('Observable', () => {
  it('tells the listeners of a type in order, then those of every type', () => {
    const subject = new Observable();
    const heard = [];
    subject.onAny(({ type }) => heard.push(`any ${type}`));
    subject.on('a', () => heard.push('first'));
    subject.on('a', () => heard.push('second'));
    subject.emit({ type: 'a' });
    subject.emit({ type: 'b' });
    expect(heard).toEqual(['first', 'second', 'any a', 'any b']);
  });

  it('stops telling after once, off or unsubscribe, and knows when nobody listens', () => {
    const subject = new Observable();
    const heard = [];
    const listener = () => heard.push('off');
    subject.once('a', () => heard.push('once'));
    subject.on('a', listener);
    const unsubscribe = subject.onAny(() => heard.push('any'));
    subject.emit({ type: 'a' });
    subject.off('a', listener);
    expect(subject.listening).toBe(true);
    unsubscribe();
    subject.emit({ type: 'a' });
    expect(heard).toEqual(['once', 'off', 'any']);
    expect(subject.listening).toBe(false);
  });

  it('tells its observers first, until they are detached', () => {
    const subject = new Observable();
    const heard = [];
    const observer = { notify: ({ type }) => heard.push(`observer ${type}`) };
    subject.on('a', () => heard.push('listener'));
    subject.attach(observer);
    subject.emit({ type: 'a' });
    subject.detach(observer);
    subject.emit({ type: 'b' });
    expect(heard).toEqual(['observer a', 'listener']);
  });

  it("throws a listener's error, unless it has a handler for it", () => {
    const errors = [];
    const [plain, guarded] = [new Observable(), new Observable((error) => errors.push(error.message))];
    for (const subject of [plain, guarded]) subject.on('a', () => JSON.parse('{'));
    expect(() => plain.emit({ type: 'a' })).toThrow(SyntaxError);
    guarded.emit({ type: 'a' });
    expect(errors).toHaveLength(1);
  });
});

it('an Entity is alive while its health is above 0', () => {
  const withHealth = (health) => Object.assign(new (class extends Entity {})(), { id: 1, health });
  expect([0.5, 0, -1].map((health) => withHealth(health).alive)).toEqual([true, false, false]);
});

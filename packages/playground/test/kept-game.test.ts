import fc from 'fast-check';
import { expect, it } from 'vitest';
import { beginsWith, countPacked, packActions } from '../src/session/packed-actions';
import { isOvertakenBy, isSupersededBy } from '../src/storage/kept-game';

it('compares and counts packed actions as it would the lists', () => {
  const actions = fc.array(fc.constantFrom('a', 'a,b', 'a*2'), { maxLength: 5 });
  const agrees = fc.property(actions, actions, (all, start) => {
    const expected = start.every((action, index) => action === all[index]);
    expect(beginsWith(packActions(all), packActions(start))).toBe(expected);
    expect(countPacked(packActions(all))).toBe(all.length);
  });
  fc.assert(agrees, { seed: 1, numRuns: 300 });
});

const GAME = { original: 'first', link: '#/own?seed=1', actions: 'east,south', movedAt: 1, time: 1 };
const LATER = { ...GAME, movedAt: 2, time: 2 };

it.each([
  ['a copy that went on', { ...LATER, actions: 'east,south*2' }, true, true],
  ['a copy that went another way', { ...LATER, actions: 'east*2,south' }, true, false],
  ['a copy that took a move back', { ...LATER, actions: 'east' }, true, false],
  ['a copy that was only opened', { ...GAME, time: 2 }, false, true],
  [
    'a longer copy from before an undo',
    { ...GAME, actions: 'east,south*2', movedAt: 0, time: 2 },
    false,
    false,
  ],
  ['a restart that began alike', { ...LATER, original: 'second', actions: 'east,south*2' }, false, false],
  ['the same moves on another seed', { ...LATER, original: 'second', link: '#/own?seed=2' }, false, false],
  ['itself', GAME, false, false],
])('knows what %s means for a kept game', (_, other, isOvertaken, isSuperseded) => {
  expect([isOvertakenBy(GAME, other), isSupersededBy(GAME, other)]).toEqual([isOvertaken, isSuperseded]);
});

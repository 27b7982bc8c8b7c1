import { expect, it } from 'vitest';
import { Dialogue, SimsError } from '../src';
import { diceRace, failure } from './dice-race';

it.each([
  [undefined],
  [7],
  [{ seed: 1, goal: 9 }],
  [{ seed: 1, parms: { goal: 9 } }],
  [{ seed: 1, params: {}, goal: 9 }],
])('says where parameters go when create is given %j', (options) => {
  expect(() => diceRace().create(options)).toThrow(failure('INVALID_ARGUMENT', /under params/));
});

it('takes a save for the options of create', () => {
  const save = diceRace()
    .create({ seed: 1, params: { goal: 9 } })
    .save();
  expect(diceRace().create(save).params).toEqual({ goal: 9 });
});

it('puts the position and the dice back when the rules fail half-way', () => {
  const tamper = ({ rules }) => {
    const { apply } = rules;
    rules.apply = (action) => {
      apply(action === 'trip' ? 'roll' : action);
      if (action === 'trip') throw new RangeError('Oops');
    };
  };
  const [tripped, clean] = [diceRace({ tamper }).create({ seed: 1 }), diceRace().create({ seed: 1 })];
  const heard = [];
  for (const run of [tripped, clean]) run.step('creep');
  expect(() => tripped.step('trip')).toThrow('Oops');
  tripped.onAny((event) => heard.push(event));
  expect([tripped.view(), tripped.metrics(), tripped.history, heard]).toEqual([
    clean.view(),
    clean.metrics(),
    ['creep'],
    [],
  ]);
  expect(tripped.play().save()).toEqual(clean.play().save());
});

it('knows an error from another copy of core, and still tells a subclass apart', () => {
  class Special extends SimsError {}
  const foreign = Object.assign(new Error(), { name: 'SimsError', code: 'INVALID_PARAM' });
  expect([
    foreign instanceof SimsError,
    new Error() instanceof SimsError,
    foreign instanceof Special,
  ]).toEqual([true, false, false]);
});

it('gives a dialogue the line as it was typed', () => {
  const heard = [];
  class Echo extends Dialogue {
    obey = (...given) => heard.push(given);
  }
  new Echo(diceRace().create({ seed: 1 }), () => {}).hear(' NAME  Ada Lovelace ');
  expect(heard).toEqual([['NAME  Ada Lovelace']]);
});

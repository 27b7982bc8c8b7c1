import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { param, SimsError } from '../src';
import { jsonSchemaOf } from '../src/internal';
import { diceRace, failure } from './dice-race';

const range = param.group(
  'A range',
  { min: param.integer('Least', { min: 0 }), max: param.integer('Most') },
  { check: ({ min, max }) => (min > max ? { at: 'min', problem: 'must not be above max.' } : undefined) },
);
const schema = diceRace({
  params: param.group('All kinds', {
    count: param.integer('A count', { default: 3, min: 0, max: 5000 }),
    odds: param.number('Odds', { default: 50, min: 5, max: 95, percent: true }),
    loud: param.boolean('Loud', { default: false }),
    name: param.text('A name', { default: 'Ada', maxLength: 8 }),
    cap: param.nullable(param.integer('A cap')),
    party: param.nullable(param.list('Who', param.choice('A type', ['Warrior', 'Rogue']), { maxLength: 3 })),
    beasts: param.table(
      'Beasts',
      param.group('A beast', { health: range, weight: param.number('Weight', { default: 1 }) }),
      {
        default: { wolf: { health: { min: 1, max: 5 } }, giantRat: { health: { min: 2, max: 3 } } },
      },
    ),
    hands: param.table('Hands', param.integer('A share'), {
      names: ['rock', 'paper'],
      default: { rock: 1, paper: 2 },
    }),
    scenario: param.nullable(
      param.group('Laid out', {
        homes: param.list('Homes', range),
        note: param.optional(param.text('A note')),
      }),
    ),
  }),
}).params;

describe('resolving', () => {
  it('fills in the defaults, and freezes the result', () => {
    const { beasts } = schema.resolve();
    expect(beasts.wolf).toEqual({ health: { min: 1, max: 5 }, weight: 1 });
    expect(Object.isFrozen(beasts.wolf.health)).toBe(true);
  });

  it('overrides only the part that is named, nested or dotted, in any letter case for a kind', () => {
    const expected = { ...schema.defaults.beasts, giantRat: { health: { min: 2, max: 9 }, weight: 1 } };
    expect(schema.resolve({ beasts: { giantRat: { health: { max: 9 } } } }).beasts).toEqual(expected);
    expect(schema.resolve({ 'beasts.GIANTRAT.health.max': 9 }).beasts).toEqual(expected);
    expect(schema.resolve({ beasts: null }).beasts).toEqual(schema.defaults.beasts);
  });

  it('lets a later layer win, and judges only the whole', () => {
    const { beasts, count } = schema.resolve(
      { count: 1, 'beasts.wolf.health.min': 8 },
      { count: 2, 'beasts.wolf.health.max': 9 },
    );
    expect([count, beasts.wolf.health]).toEqual([2, { min: 8, max: 9 }]);
  });

  it('reads values from text', () => {
    const given = {
      count: ' 1e3 ',
      odds: '50.5 %',
      loud: 'TRUE',
      name: 1984,
      cap: 'null',
      party: 'rogue, WARRIOR',
    };
    expect(schema.resolve(given)).toMatchObject({
      count: 1000,
      odds: 50.5,
      loud: true,
      name: '1984',
      cap: null,
      party: ['Rogue', 'Warrior'],
    });
    expect(schema.resolve({ count: '-0' }).count).toBe(0);
  });

  it('adds kinds in an order that does not depend on how they were written', () => {
    const entry = { health: { min: 1, max: 1 } };
    const names = (beasts) => Object.keys(schema.resolve({ beasts }).beasts);
    expect(names({ Yeti: entry, BAT: entry })).toEqual(['wolf', 'giantRat', 'bat', 'yeti']);
    expect(names({ bat: entry, yeti: entry })).toEqual(['wolf', 'giantRat', 'bat', 'yeti']);
  });

  it('sees a change to an object that it was given before', () => {
    const [flat, nested] = [{ count: 1 }, { hands: { rock: 1 } }];
    expect([schema.resolve(flat).count, schema.resolve(Object.assign(flat, { count: 2 })).count]).toEqual([
      1, 2,
    ]);
    schema.resolve(nested);
    nested.hands.rock = 5;
    expect(schema.resolve(nested).hands.rock).toBe(5);
  });

  it('neither changes nor freezes what it is given', () => {
    const given = { scenario: { homes: [{ min: '1', max: 2 }] } };
    expect(schema.resolve(given).scenario).toEqual({ homes: [{ min: 1, max: 2 }] });
    expect([given.scenario.homes[0].min, Object.isFrozen(given.scenario.homes)]).toEqual(['1', false]);
  });

  it.each([
    [{ count: '12abc' }, 'count must be a whole number from 0 to 5,000, not "12abc".'],
    [{ count: 2.5 }, /not 2\.5/],
    [{ count: '' }, /not empty/],
    [{ count: null }, /not empty/],
    [{ count: '0x10' }, /not "0x10"/],
    [{ count: NaN }, /not NaN/],
    [{ odds: 96 }, /odds must be a percentage from 5 to 95/],
    [{ loud: 'maybe' }, /true or false/],
    [{ name: 'much too long' }, /at most 8/],
    [{ party: ['Rogue', 'Bard'] }, /party\.1 must be Warrior or Rogue/],
    [{ beasts: [] }, /beasts must be a table/],
    [{ 'beasts.wolf.health.min': 6 }, /beasts\.wolf\.health\.min must not be above max/],
    [{ 'beasts.yeti.health.min': 1 }, /beasts\.yeti\.health\.max is missing/],
    [{ 'beasts.wlof.weight': 1 }, /is missing.*Or did you mean wolf, not wlof\?/],
    [{ scenario: {} }, /scenario\.homes is missing/],
    ['text', /The parameters must be a table/],
  ])('refuses %j', (given, message) => {
    expect(() => schema.resolve(given)).toThrow(failure('INVALID_PARAM', message));
  });

  it.each([
    [{ cuont: 1 }, /"cuont"\. Did you mean count\?/],
    [{ 'beasts.wolf.helth.min': 1 }, /"beasts\.wolf\.helth"\. Did you mean health\?/],
    [{ 'hands.scissors': 1 }, /Use rock or paper/],
    [{ 'count.min': 1 }, /count is set as a whole/],
    [{ scenario: { homes: [{ min: 1, mx: 2 }] } }, /"scenario\.homes\.0\.mx"/],
    [{ '\x1b[2J': 1 }, /"\\u001b\[2J"/],
    [JSON.parse('{"__proto__": {"polluted": 1}}'), /__proto__/],
    [{ 'beasts.__proto__.polluted': 1 }, /__proto__/],
    [{ 'beasts.constructor': {} }, /constructor/],
    [{ 'beasts.Constructor': {} }, /Constructor/],
  ])('does not know %j', (given, message) => {
    expect(() => schema.resolve(given)).toThrow(failure('UNKNOWN_PARAM', message));
    expect({}.polluted).toBeUndefined();
  });

  it('gives a value or a typed error for any input', () => {
    const part = fc.constantFrom(
      'count',
      'beasts',
      'wolf',
      'health',
      'min',
      'scenario',
      'homes',
      'party',
      'hands',
      '',
      '__proto__',
    );
    const name = fc.array(part, { minLength: 1, maxLength: 4 }).map((parts) => parts.join('.'));
    const outcome = (given) => {
      try {
        return schema.resolve(given);
      } catch (error) {
        return error;
      }
    };
    const property = fc.property(fc.dictionary(name, fc.anything({ key: name }), { maxKeys: 2 }), (given) => {
      const result = outcome(given);
      expect(result instanceof SimsError || !(result instanceof Error)).toBe(true);
    });
    fc.assert(property, { seed: 1, numRuns: 2000 });
  });
});

describe('describing', () => {
  it('lists each value by its dotted name', () => {
    expect(schema.list()).toContainEqual(
      expect.objectContaining({
        name: 'beasts.wolf.health.min',
        value: 1,
        meaning: 'Least',
        allowed: 'a whole number of 0 or more',
      }),
    );
    expect([schema.find('beasts.yeti.weight').meaning, schema.find('hands.spock')]).toEqual([
      'Weight',
      undefined,
    ]);
  });

  it('gives the changes, which resolve to the same parameters', () => {
    const params = schema.resolve({
      count: 3,
      party: ['rogue'],
      scenario: { homes: [] },
      'beasts.yeti.health': { min: 1, max: 2 },
    });
    const changes = schema.changes(params);
    expect(Object.keys(changes)).toEqual([
      'party',
      'beasts.yeti.health.min',
      'beasts.yeti.health.max',
      'beasts.yeti.weight',
      'scenario.homes',
    ]);
    expect(schema.resolve(changes)).toEqual(params);
  });

  it('gives a JSON Schema', () => {
    expect(jsonSchemaOf(schema)).toMatchObject({
      additionalProperties: false,
      properties: {
        count: { type: 'integer', minimum: 0, maximum: 5000, default: 3, description: 'A count' },
        cap: { anyOf: [{ type: 'integer' }, { type: 'null' }], default: null },
        beasts: {
          properties: { wolf: { properties: { weight: { default: 1 } } } },
          additionalProperties: { type: 'object' },
        },
      },
    });
  });
});

describe('what is ambiguous', () => {
  it.each([
    [{ count: '1.000' }, /Write 1000 without the point/],
    [{ count: '1,000' }, /Write 1000 without the comma/],
    [{ count: '1\u202f000' }, /Write 1000 without the space/],
    [{ count: "1'000" }, /without the apostrophe/],
    [{ odds: '1.000,5' }, /Write 1000.5 without the point/],
    [{ odds: '50,5' }, /Write 50.5: the decimal separator is a point/],
    [
      { beasts: { Wolf: { weight: 1 }, wolf: { weight: 2 } } },
      /"beasts.Wolf.weight" and "beasts.wolf.weight" are one/,
    ],
    [{ 'hands.ROCK': 1, hands: { rock: 2 } }, /given twice/],
  ])('refuses %j', (given, message) => {
    expect(() => schema.resolve(given)).toThrow(failure('INVALID_PARAM', message));
  });

  it('takes what has one meaning', () => {
    expect(schema.resolve({ odds: '10.000', count: '12.0', loud: 'Yes' })).toMatchObject({
      odds: 10,
      count: 12,
      loud: true,
    });
    const beasts = { Wolf: { weight: 3 }, wolf: { health: { max: 9 } } };
    expect(schema.resolve({ beasts }).beasts.wolf).toEqual({ weight: 3, health: { min: 1, max: 9 } });
    expect(schema.resolve({ ...schema.defaults, 'hands.rock': 5 }).hands.rock).toBe(5);
  });
});

it('checks the same values once, and sees any part that was changed in place', () => {
  const size = param.integer('A size', { min: 1 });
  const { params } = diceRace({
    params: param.group('Parts', {
      boxes: param.table('Boxes', param.group('A box', { size })),
      sizes: param.list('Sizes', size, { default: [] }),
    }),
  });
  const given = { boxes: { red: { size: 1 } }, sizes: [1] };
  expect(params.resolve(given)).toBe(params.resolve(structuredClone(given)));
  given.boxes.red.size = 2;
  expect(params.resolve(given).boxes.red.size).toBe(2);
  given.sizes.push(3);
  expect(params.resolve(given).sizes).toEqual([1, 3]);
  expect(params.resolve(given, { sizes: [4] }).sizes).toEqual([4]);
  expect(() => params.resolve(given, { sizes: { 0: 4 } })).toThrow('sizes must be');
});

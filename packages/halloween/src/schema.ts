import { param, type Param } from '@sims/core';
import { rangeParam, type FieldsOf } from '@sims/core/internal';
import { problemsOf } from './check-params';
import { SLOTS } from './entities/player';
import type { HalloweenKinds } from './kinds';
import type { HalloweenParams } from './params';

const MOST_RESIDENTS = 100;
const HEALTH = { min: 1, max: 1e9 };
const ATTACK = { min: -1e4, max: 1e6 };
const USES = { min: 1, max: 1000 };
const AMOUNT = { min: 0, max: 1e6 };

const weight = param.number('How often it is drawn; 0 removes it', { ...AMOUNT, default: 1 });

const monster = param.group('A kind of monster', {
  health: rangeParam(param.integer('Its health', HEALTH)),
  attack: rangeParam(param.integer('Health that it takes in a turn', ATTACK)),
  factors: param.table(
    'Its weaknesses, by weapon',
    param.number("Times the weapon's damage that it takes", AMOUNT),
    { namesFrom: 'weapons' },
  ),
  weight,
});

const weapon = param.group('A kind of weapon', {
  modifier: rangeParam(param.number("Times the player's attack that it deals", AMOUNT)),
  // It has no default, so that a new weapon is not unlimited by an oversight.
  uses: {
    ...param.nullable(param.integer('Throws until it is spent; null is unlimited', USES)),
    default: undefined,
  },
  weight,
});

const scenario = param.group('A hand-laid neighbourhood. What it leaves out is drawn as usual', {
  player: param.optional(
    param.group('The player', {
      health: param.optional(param.integer('Health', HEALTH)),
      attack: param.optional(param.number('Attack', AMOUNT)),
      home: param.optional(
        param.list(
          'The row and column of the home where the player stands',
          param.integer('A row or column'),
          {
            minLength: 2,
            maxLength: 2,
          },
        ),
      ),
      weapons: param.optional(
        param.list(
          'Slots 2 onward; the later ones stay empty',
          param.group('A weapon', {
            kind: param.text('Its kind', { namesFrom: 'weapons' }),
            modifier: param.optional(param.number('Its modifier', AMOUNT)),
            usesLeft: param.optional(param.integer('Throws until it is spent', USES)),
          }),
          { maxLength: SLOTS - 1 },
        ),
      ),
    }),
  ),
  homes: param.optional(
    param.list(
      'The homes, row by row',
      param.list(
        'Its residents',
        param.group('A resident', {
          kind: param.text('Its kind', { namesFrom: 'monsters' }),
          health: param.optional(param.number('Its health', { ...HEALTH, min: 0.001 })),
          attack: param.optional(param.integer('Its attack', ATTACK)),
        }),
        { maxLength: MOST_RESIDENTS },
      ),
      { maxLength: 10_000 },
    ),
  ),
});

export function paramsFor({ monsters, weapons }: HalloweenKinds): Param<HalloweenParams> {
  const fields: FieldsOf<HalloweenParams> = {
    rows: param.integer('Homes from north to south', { default: 3, min: 1, max: 100 }),
    columns: param.integer('Homes from west to east', { default: 3, min: 1, max: 100 }),
    residents: rangeParam(param.integer('Residents of a home', { min: 0, max: MOST_RESIDENTS }), {
      min: 0,
      max: 10,
    }),
    player: param.group('The player', {
      health: rangeParam(param.integer("The player's health", HEALTH), { min: 100, max: 125 }),
      attack: rangeParam(param.integer("The player's attack", AMOUNT), { min: 10, max: 20 }),
    }),
    maxHealth: param.nullable(param.integer("Caps the player's health at the end of each turn", HEALTH)),
    monsters: param.table('The kinds of resident', monster, { default: monsters.rows }),
    weapons: param.table('The kinds of weapon', weapon, { default: weapons.rows }),
    scenario: param.nullable(scenario),
  };
  return param.group('A Halloween game', fields, { check: (values) => problemsOf(values).next().value });
}

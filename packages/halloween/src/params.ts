import {
  countOf,
  matchName,
  param,
  quote,
  rangeParam,
  suggestName,
  type FieldsOf,
  type Param,
  type ParamProblem,
  type Range,
} from '@sims/core';
import type { MonsterTraits } from './entities/monster';
import { SLOTS } from './entities/player';
import type { WeaponTraits } from './entities/weapon';
import type { HalloweenKinds } from './kinds';

export interface LaidMonster {
  readonly kind: string;
  readonly health?: number | undefined;
  readonly attack?: number | undefined;
}

export interface LaidWeapon {
  readonly kind: string;
  readonly modifier?: number | undefined;
  readonly usesLeft?: number | undefined;
}

/** A hand-laid neighbourhood. What it leaves out is drawn as usual. */
export interface Scenario {
  readonly player?:
    | {
        readonly health?: number | undefined;
        readonly attack?: number | undefined;
        /** The row and the column. */
        readonly home?: readonly number[] | undefined;
        /** Slots 2 onward. */
        readonly weapons?: readonly LaidWeapon[] | undefined;
      }
    | undefined;
  /** Row by row. */
  readonly homes?: readonly (readonly LaidMonster[])[] | undefined;
}

export type HalloweenParams = Readonly<{
  rows: number;
  columns: number;
  residents: Range;
  player: { readonly health: Range; readonly attack: Range };
  maxHealth: number | null;
  monsters: Readonly<Record<string, Required<MonsterTraits>>>;
  weapons: Readonly<Record<string, Required<WeaponTraits>>>;
  scenario: Scenario | null;
}>;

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
            kind: param.text('Its kind'),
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
          kind: param.text('Its kind'),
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

function* problemsOf(values: HalloweenParams): Generator<ParamProblem, undefined> {
  const { monsters, weapons, scenario: laid, rows, columns } = values;
  for (const [name, { attack, factors }] of Object.entries(monsters)) {
    yield* checkAttack(`monsters.${name}.attack.min`, name, attack.min);
    yield* checkAttack(`monsters.${name}.attack.max`, name, attack.max);
    for (const [weaponName, factor] of Object.entries(factors)) {
      const at = `monsters.${name}.factors.${weaponName}`;
      yield* checkKind(at, weaponName, 'weapon', weapons);
      if (name === 'person' && factor !== 0) yield { at, problem: 'must be 0: no weapon harms a Person.' };
    }
  }
  if (!laid?.homes) yield* checkWeights('monsters', monsters);
  if (!laid?.player?.weapons) yield* checkWeights('weapons', weapons);

  if (laid?.homes && laid.homes.length !== rows * columns) {
    const needed = `${rows} × ${columns} (rows × columns) needs ${rows * columns}`;
    yield { at: 'scenario.homes', problem: `lists ${countOf(laid.homes.length, 'home')}, but ${needed}.` };
  }
  const [row = 1, column = 1] = laid?.player?.home ?? [];
  if (row < 1 || row > rows || column < 1 || column > columns) {
    const problem = `must be from [1, 1] to [${rows}, ${columns}], not [${row}, ${column}].`;
    yield { at: 'scenario.player.home', problem };
  }
  for (const [index, { kind }] of (laid?.player?.weapons ?? []).entries()) {
    yield* checkKind(`scenario.player.weapons.${index}.kind`, kind, 'weapon', weapons);
  }
  for (const [home, residents] of (laid?.homes ?? []).entries()) {
    for (const [index, { kind, attack }] of residents.entries()) {
      yield* checkKind(`scenario.homes.${home}.${index}.kind`, kind, 'monster', monsters);
      yield* checkAttack(`scenario.homes.${home}.${index}.attack`, kind, attack ?? 0);
    }
  }
}

function checkKind(at: string, kind: string, what: string, table: object): ParamProblem[] {
  const names = Object.keys(table);
  return matchName(kind, names)
    ? []
    : [{ at, problem: `names no kind of ${what}: ${quote(kind)}. ${suggestName(kind, names)}` }];
}

/** Turning a monster must never make a home worse. The solver's proofs rest on that. */
export function checkAttack(at: string, kind: string, attack: number): ParamProblem[] {
  if (matchName(kind, ['person']))
    return attack > 0 ? [{ at, problem: 'must be 0 or less: a Person gives candy.' }] : [];
  return attack < 0 ? [{ at, problem: 'must be 0 or more: only a Person gives candy.' }] : [];
}

function checkWeights(
  at: string,
  table: Readonly<Record<string, { readonly weight: number }>>,
): ParamProblem[] {
  return Object.values(table).some((kind) => kind.weight > 0)
    ? []
    : [{ at, problem: 'needs a kind whose weight is above 0.' }];
}

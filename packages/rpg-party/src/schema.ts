import { param, type Param, type Range } from '@sims/core';
import { capitalize, rangeParam, type FieldsOf } from '@sims/core/internal';
import { ABILITIES, ABILITY_NAMES, type Ability } from './abilities';
import { problemsOf } from './check-params';
import bestiary from './data/bestiary.json';
import { POTIONS, SPELLS } from './data/magic';
import type { RpgKinds } from './kinds';
import type { AnyParams } from './params';
import { DEFAULT_VERBS, type FighterRow, type SpellRow } from './traits';

const LARGEST_PARTY = 20;
const MOST = 1_000_000;
const NONE = { min: 0, max: 0 };

const whole = (meaning: string, value: number, min: number, max: number): Param<number> =>
  param.integer(meaning, { default: value, min, max });
const percentage = (meaning: string, value: number, min = 0, max = 100): Param<number> =>
  param.number(meaning, { default: value, min, max, percent: true });
const amounts = (meaning: string, defaults?: Range, min = 0): Param<Range> =>
  rangeParam(param.integer(meaning, { min, max: MOST }), defaults);
const amount = (ability: Ability, defaults?: Range): Param<Range> =>
  amounts(capitalize(ABILITIES[ability]), defaults);
const chance = (ability: Ability, defaults?: Range): Param<Range> =>
  rangeParam(param.integer(capitalize(ABILITIES[ability]), { min: 0, max: 100, percent: true }), defaults);
const words = (meaning: string, value?: string): Param<string> =>
  param.text(meaning, { default: value, maxLength: 300 });
const weight = param.number('How often it is drawn; 0 removes it', { default: 1, min: 0, max: MOST });

const fighter: FieldsOf<FighterRow> = {
  health: amounts('Maximum health', undefined, 1),
  closeHit: chance('closeHit'),
  closeDamage: amount('closeDamage'),
  rangedHit: chance('rangedHit', NONE),
  rangedDamage: amount('rangedDamage', NONE),
  offensiveMagic: chance('offensiveMagic', NONE),
  defensiveMagic: chance('defensiveMagic', NONE),
  mana: amount('mana', NONE),
  armor: amounts("Taken off every weapon's damage", NONE),
  dodge: rangeParam(
    param.integer("Taken off an attacker's chance to hit", { min: 0, max: 100, percent: true }),
    NONE,
  ),
  spells: param.list('The spells that it knows', param.text('A spell', { namesFrom: 'spells' }), {
    default: [],
    maxLength: 100,
  }),
  closeVerb: words('How it attacks at close range', DEFAULT_VERBS.close),
  rangedVerb: words('How it attacks at a distance', DEFAULT_VERBS.ranged),
};

const adventurer = param.group('A type of adventurer', {
  age: amounts('Age', undefined, 1),
  ...fighter,
  exposure: param.number('How likely a monster is to pick on it', { default: 1, min: 0.01, max: MOST }),
});

const monster = param.group('A kind of monster', {
  description: words('A line about it'),
  plural: param.optional(words('Its plural, if that is irregular')),
  threat: param.number("Its share of an encounter's threat", { min: 0.1, max: MOST }),
  coins: amounts('Coins that it leaves'),
  ...fighter,
  weight,
});

const spellOf = (effects: readonly string[]): Param<SpellRow> =>
  param.group('A spell', {
    effect: param.choice('What it does', effects),
    cost: param.integer('Mana that it takes', { min: 1, max: MOST }),
    power: amounts('Its damage or protection', undefined, 1),
    targets: whole('The most targets', 1, 1, 100),
    rounds: whole('Rounds that a ward lasts after its own', 3, 0, 1000),
  });

const potion = param.group('A potion', {
  ability: param.choice('What it raises', ABILITY_NAMES),
  gain: amounts('By how much', undefined, 1),
  weight,
});

const journey = {
  hours: whole('Length of the adventure', 24, 1, 48),
  encounterChance: percentage('Chance of a battle in each hour', 50, 5, 95),
  difficulty: param.number("Times the monsters' health and damage", { default: 1, min: 0.01, max: 100 }),
};

const battles = {
  encounter: param.nullable(
    param.table(
      'Counts by monster, in place of random encounters',
      param.integer('How many', { min: 0, max: 100 }),
      { namesFrom: 'bestiary' },
    ),
  ),
  encounters: param.group('Random encounters', {
    threat: rangeParam(param.number('Summed threat of an encounter', { min: 0, max: MOST }), {
      min: 0,
      max: 11,
    }),
    threatEach: param.number('Threat added for each living adventurer', { default: 1.4, min: 0, max: MOST }),
    mixChance: percentage('Chance of two kinds together', 50),
    mostOfAKind: whole('The most monsters of one kind', 9, 1, 100),
  }),
  combat: param.group('Battles', {
    sureRolls: whole('This many rolls always succeed, and as many always fail', 5, 0, 50),
    criticalShare: percentage('Share of hits that are critical', 10),
    criticalFactor: whole('Times the damage of a critical hit', 2, 1, 100),
    leastDamage: percentage("A weapon's least damage, as a share of its most", 50),
    groupSize: whole('The fewest targets that are worth an area spell', 3, 2, 100),
    fatigueAfter: whole('Rounds until exhaustion sets in', 30, 1, 500),
    fatigue: percentage('Share of maximum health lost in its first round', 5, 1),
  }),
  potionChance: percentage('Chance of a potion after a won battle', 30),
};

export function paramsFor({ effects, adventurers, monsters }: RpgKinds): Param<AnyParams> {
  const types = Object.keys(adventurers.classes);
  const ownSpells = Object.entries(effects.rows).map(
    ([effect, row]) => [effect, { ...row, effect }] as const,
  );
  const fields: FieldsOf<AnyParams> = {
    ...journey,
    partySize: whole(
      'One of each type, and the rest at random',
      Math.max(7, types.length),
      types.length,
      LARGEST_PARTY,
    ),
    party: param.nullable(
      param.list('Who sets out, in place of a random party', param.choice('A type', types), {
        minLength: 1,
        maxLength: LARGEST_PARTY,
      }),
    ),
    ...battles,
    adventurers: param.table('The types of adventurer', adventurer, {
      names: types,
      default: adventurers.rows,
    }),
    spells: param.table('The spells', spellOf(Object.keys(effects.classes)), {
      default: { ...SPELLS, ...Object.fromEntries(ownSpells) },
    }),
    potions: param.table('The potions', potion, { default: POTIONS }),
    bestiary: param.table('The monsters', monster, { default: { ...bestiary, ...monsters.rows } }),
  };
  return param.group('A party adventure', fields, { check: (values) => problemsOf(values).next().value });
}

/** What a fighter can do, each drawn from its kind's range. */
export type Ability =
  | 'health'
  | 'closeHit'
  | 'closeDamage'
  | 'rangedHit'
  | 'rangedDamage'
  | 'offensiveMagic'
  | 'defensiveMagic'
  | 'mana'
  | 'armor'
  | 'dodge';

/** How each is written in a sentence. */
export const ABILITIES: Readonly<Record<Ability, string>> = {
  health: 'maximum health',
  closeHit: 'chance to hit at close range',
  closeDamage: 'damage at close range',
  rangedHit: 'chance to hit at a distance',
  rangedDamage: 'damage at a distance',
  offensiveMagic: 'chance to cast an offensive spell',
  defensiveMagic: 'chance to cast a defensive spell',
  mana: 'maximum mana',
  armor: 'armour',
  dodge: 'dodge',
};

/** A fighter's number for each ability. */
export type Abilities = Readonly<Record<Ability, number>>;
export const ABILITY_NAMES = Object.keys(ABILITIES) as Ability[];

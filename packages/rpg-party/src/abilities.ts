/** What a fighter can do, each drawn from its kind's range. With each, how it is written in a sentence. */
export const ABILITIES = {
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
} as const;

export type Ability = keyof typeof ABILITIES;
export type Abilities = Readonly<Record<Ability, number>>;
export const ABILITY_NAMES = Object.keys(ABILITIES) as Ability[];

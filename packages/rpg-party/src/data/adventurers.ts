import type { Range } from '@sims/core';
import type { AdventurerTraits, AdventurerType } from '../traits';

const from = (min: number, max: number): Range => ({ min, max });

/** The default row of each type. An ability that is left out is 0. */
export const ADVENTURERS: Readonly<Record<AdventurerType, AdventurerTraits>> = {
  warrior: {
    age: from(19, 45),
    health: from(46, 54),
    closeHit: from(72, 84),
    closeDamage: from(15, 19),
    armor: from(1, 2),
    exposure: 5,
    closeVerb: 'swings a sword at',
  },
  rogue: {
    age: from(17, 40),
    health: from(36, 44),
    closeHit: from(56, 68),
    closeDamage: from(10, 13),
    rangedHit: from(74, 86),
    rangedDamage: from(16, 20),
    dodge: from(16, 22),
    exposure: 2,
    closeVerb: 'stabs at',
    rangedVerb: 'looses an arrow at',
  },
  offensiveMage: {
    age: from(24, 70),
    health: from(26, 32),
    closeHit: from(32, 44),
    closeDamage: from(3, 5),
    rangedHit: from(42, 54),
    rangedDamage: from(4, 6),
    offensiveMagic: from(72, 86),
    mana: from(15, 18),
    spells: ['frostLance', 'fireball', 'lifeDrain'],
    closeVerb: 'swings a staff at',
    rangedVerb: 'slings a stone at',
  },
  defensiveMage: {
    age: from(26, 75),
    health: from(26, 32),
    closeHit: from(32, 44),
    closeDamage: from(3, 5),
    rangedHit: from(42, 54),
    rangedDamage: from(4, 6),
    defensiveMagic: from(78, 90),
    mana: from(14, 18),
    spells: ['barrier', 'stoneskin', 'mistVeil'],
    closeVerb: 'swings a staff at',
    rangedVerb: 'throws a dart at',
  },
};

// prettier-ignore
export const NAMES = [
  'Aldric', 'Brenna', 'Corwin', 'Dagny', 'Edda', 'Fenn', 'Garrick', 'Hesper', 'Ilse', 'Jorah',
  'Kestrel', 'Lorcan', 'Maren', 'Nyle', 'Orla', 'Piran', 'Quilla', 'Rowan', 'Sigrid', 'Tamsin',
  'Ulric', 'Vesna', 'Wren', 'Xanthe', 'Yorick', 'Zofia', 'Anouk', 'Bram', 'Ceridwen', 'Dov',
  'Emeka', 'Farida', 'Gethin', 'Halla', 'Idris', 'Jun', 'Kiran', 'Linnea', 'Mateo', 'Noor',
];

export const SPELLS = {
  frostLance: { effect: 'bolt', cost: 3, power: { min: 13, max: 19 } },
  fireball: { effect: 'blast', cost: 6, power: { min: 7, max: 12 }, targets: 4 },
  lifeDrain: { effect: 'drain', cost: 4, power: { min: 10, max: 15 } },
  barrier: { effect: 'barrier', cost: 3, power: { min: 14, max: 20 }, rounds: 6 },
  stoneskin: { effect: 'armor', cost: 4, power: { min: 4, max: 6 }, targets: 2, rounds: 5 },
  mistVeil: { effect: 'veil', cost: 6, power: { min: 24, max: 32 }, targets: 7, rounds: 3 },
} as const;

export const POTIONS = {
  vigor: { ability: 'health', gain: { min: 3, max: 6 }, weight: 3 },
  might: { ability: 'closeDamage', gain: { min: 1, max: 2 } },
  poise: { ability: 'closeHit', gain: { min: 2, max: 4 } },
  hawkSight: { ability: 'rangedHit', gain: { min: 2, max: 4 } },
  trueFlight: { ability: 'rangedDamage', gain: { min: 1, max: 2 } },
  clarity: { ability: 'mana', gain: { min: 2, max: 3 } },
  sorcery: { ability: 'offensiveMagic', gain: { min: 2, max: 4 } },
  warding: { ability: 'defensiveMagic', gain: { min: 2, max: 4 } },
} as const;

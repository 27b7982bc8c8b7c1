import type { AdventurerTraits } from '../traits';
import { Adventurer } from './adventurer';
import type { Battle } from './battle';
import type { Fighter } from './fighter';

/** The sturdiest, and the one whom monsters pick most often. */
export class Warrior<Own = unknown> extends Adventurer<Own> {
  static readonly traits: AdventurerTraits = {
    age: { min: 19, max: 45 },
    health: { min: 46, max: 54 },
    closeHit: { min: 72, max: 84 },
    closeDamage: { min: 15, max: 19 },
    armor: { min: 1, max: 2 },
    exposure: 5,
    closeVerb: 'swings a sword at',
  };
  readonly type: string = 'warrior';

  /** Always closes, and by choice on an archer or a caster that is still free. */
  protected override actAtADistance(battle: Battle): void {
    const opponents = battle.opponentsOf(this);
    const unchecked = opponents.filter((opponent) => opponent.fightsFromAfar && !opponent.engaged);
    this.closeOn(this.chooseTarget(unchecked.length > 0 ? unchecked : opponents));
  }
}

/** An archer who dodges well. */
export class Rogue<Own = unknown> extends Adventurer<Own> {
  static readonly traits: AdventurerTraits = {
    age: { min: 17, max: 40 },
    health: { min: 36, max: 44 },
    closeHit: { min: 56, max: 68 },
    closeDamage: { min: 10, max: 13 },
    rangedHit: { min: 74, max: 86 },
    rangedDamage: { min: 16, max: 20 },
    dodge: { min: 16, max: 22 },
    exposure: 2,
    closeVerb: 'stabs at',
    rangedVerb: 'looses an arrow at',
  };
  readonly type: string = 'rogue';

  /** Shoots first at a caster, or at whatever is keeping a mage from casting. */
  override chooseTarget(opponents: readonly Fighter[]): Fighter {
    const marked = opponents.filter(
      ({ mana, inReach }) => mana > 0 || inReach.some((victim) => victim.mana > 0),
    );
    return super.chooseTarget(marked.length > 0 ? marked : opponents);
  }
}

/** Casts at the monsters, and slings stones when no spell is worth its mana. */
export class OffensiveMage<Own = unknown> extends Adventurer<Own> {
  static readonly traits: AdventurerTraits = {
    age: { min: 24, max: 70 },
    health: { min: 26, max: 32 },
    closeHit: { min: 32, max: 44 },
    closeDamage: { min: 3, max: 5 },
    rangedHit: { min: 42, max: 54 },
    rangedDamage: { min: 4, max: 6 },
    offensiveMagic: { min: 72, max: 86 },
    mana: { min: 15, max: 18 },
    spells: ['frostLance', 'fireball', 'lifeDrain'],
    closeVerb: 'swings a staff at',
    rangedVerb: 'slings a stone at',
  };
  readonly type: string = 'offensiveMage';
}

/** Wards the party, and throws darts when no spell is worth its mana. */
export class DefensiveMage<Own = unknown> extends Adventurer<Own> {
  static readonly traits: AdventurerTraits = {
    age: { min: 26, max: 75 },
    health: { min: 26, max: 32 },
    closeHit: { min: 32, max: 44 },
    closeDamage: { min: 3, max: 5 },
    rangedHit: { min: 42, max: 54 },
    rangedDamage: { min: 4, max: 6 },
    defensiveMagic: { min: 78, max: 90 },
    mana: { min: 14, max: 18 },
    spells: ['barrier', 'stoneskin', 'mistVeil'],
    closeVerb: 'swings a staff at',
    rangedVerb: 'throws a dart at',
  };
  readonly type: string = 'defensiveMage';
}

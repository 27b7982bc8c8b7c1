// A blessing, which makes allies hit more often and harder, and the spell that gives it.
import { DefensiveMage, extendRpg, Spell, Status } from '@sims/rpg-party';
import type { Battle, Fighter, SpellResult } from '@sims/rpg-party';

class Blessing extends Status {
  readonly name = 'blessing';

  override chanceToHit(chance: number): number {
    return chance + 15;
  }

  override blowGiven(damage: number): number {
    return damage + 2;
  }
}

class Bless extends Spell {
  static readonly traits = { cost: 3, power: { min: 6, max: 6 }, targets: 3, rounds: 3 };
  protected readonly school = 'defensiveMagic';

  protected candidates(caster: Fighter, battle: Battle): Fighter[] {
    return battle.alliesOf(caster).filter((ally) => !ally.hasStatus('blessing'));
  }

  /** It is kept for those who fight with weapons. */
  protected worthOn({ abilities }: Fighter, power: number): number {
    return abilities.mana === 0 ? power : 0;
  }

  protected takeEffect(caster: Fighter, targets: readonly Fighter[]): SpellResult {
    for (const ally of targets) ally.afflict(new Blessing({ source: caster, rounds: this.traits.rounds }));
    return {};
  }
}

class Priest extends DefensiveMage {
  static override readonly traits = { ...DefensiveMage.traits, spells: ['bless', 'barrier', 'stoneskin'] };
}

export default extendRpg({
  id: 'chapel',
  rulesVersion: 1,
  effects: { bless: Bless },
  adventurers: { defensiveMage: Priest },
  fork: 'copy',
});

// A cleric, and the healing spell that she casts.
import { Adventurer, extendRpg, Spell, type Battle, type Fighter, type SpellResult } from '@sims/rpg-party';

type Mended = { readonly type: 'mended'; readonly name: string; readonly amount: number };

class Mend extends Spell<{ event: Mended }> {
  static readonly traits = { cost: 4, power: { min: 12, max: 18 } };
  protected readonly school = 'defensiveMagic';

  protected candidates(caster: Fighter, battle: Battle): Fighter[] {
    return battle.alliesOf(caster);
  }

  /** It is kept for those who would lose none of it. */
  protected worthOn({ health, abilities }: Fighter, power: number): number {
    return abilities.health - health >= power ? power : 0;
  }

  protected takeEffect(caster: Fighter, targets: readonly Fighter[]): SpellResult<{ event: Mended }> {
    const mend = (ally: Fighter): Mended => ({
      type: 'mended',
      name: ally.name,
      amount: ally.heal(this.rollPower(caster)),
    });
    return { events: targets.map(mend) };
  }
}

class Cleric extends Adventurer {
  static readonly traits = {
    age: { min: 25, max: 65 },
    health: { min: 34, max: 42 },
    closeHit: { min: 55, max: 65 },
    closeDamage: { min: 8, max: 11 },
    rangedHit: { min: 42, max: 54 },
    rangedDamage: { min: 4, max: 6 },
    defensiveMagic: { min: 80, max: 90 },
    mana: { min: 14, max: 18 },
    spells: ['mend'],
  };
  readonly type = 'cleric';
}

export default extendRpg({
  id: 'temple',
  rulesVersion: 1,
  effects: { mend: Mend },
  adventurers: { cleric: Cleric },
  describe: { mended: ({ name, amount }: Mended) => `${name}'s wounds close: ${amount} health comes back.` },
  metrics: {
    clericHealed: {
      kind: 'number',
      meaning: 'Health that Clerics gave back',
      sum: (event) => event.type === 'mended' && event.amount,
    },
  },
  fork: 'copy',
});

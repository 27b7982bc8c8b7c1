import type { SpellRow } from '../traits';
import type { World } from '../world';
import type { Battle } from './battle';
import type { Fighter } from './fighter';
import { Spell, type SpellResult } from './spell';
import { ArmorWard, BarrierWard, VeilWard, type Ward } from './ward';

/** For judging wards only: what an ordinary attack does, hit or miss, and the rounds that a foe keeps at it. */
const USUAL_ATTACK = 5;
const USUAL_ROUNDS = 3;

/** A spell that harms opponents. */
export abstract class OffensiveSpell<Own = unknown> extends Spell<Own> {
  protected readonly school = 'offensiveMagic';

  protected candidates(caster: Fighter, battle: Battle): Fighter[] {
    return battle.opponentsOf(caster);
  }

  /** Damage past a target's health is wasted, but a kill is worth more than its damage. */
  protected harmTo(target: Fighter, power: number): number {
    return target.health <= power ? target.health + USUAL_ATTACK : power;
  }

  protected takeEffect(caster: Fighter, targets: readonly Fighter[]): SpellResult<Own> {
    return { blows: targets.map((target) => target.takeBlow(this.rollPower(caster), caster, 'spell')) };
  }
}

/** Heavy damage to one opponent. */
export class BoltSpell<Own = unknown> extends OffensiveSpell<Own> {
  protected worthOn(target: Fighter, power: number): number {
    return this.harmTo(target, power);
  }
}

/** Damage to several opponents at once. */
export class BlastSpell<Own = unknown> extends BoltSpell<Own> {
  protected override get fewestTargets(): number {
    return this.groupSize;
  }
}

/** Damage that heals the caster by as much. */
export class DrainSpell<Own = unknown> extends OffensiveSpell<Own> {
  protected worthOn(target: Fighter, power: number, caster: Fighter): number {
    return (
      this.harmTo(target, power) + Math.min(power, target.health, caster.abilities.health - caster.health)
    );
  }

  protected override takeEffect(caster: Fighter, targets: readonly Fighter[]): SpellResult<Own> {
    const healthLeft = (): number => targets.reduce((sum, { health }) => sum + health, 0);
    const before = healthLeft();
    const result = super.takeEffect(caster, targets);
    return { ...result, healed: caster.heal(Math.max(0, before - healthLeft())) };
  }
}

/** A spell that puts a `Ward` on allies. */
export abstract class DefensiveSpell<Own = unknown> extends Spell<Own> {
  protected readonly school = 'defensiveMagic';
  protected abstract readonly WardKind: new (...args: ConstructorParameters<typeof Ward>) => Ward;

  /** A ward is not cast twice on one target. */
  protected candidates(caster: Fighter, battle: Battle): Fighter[] {
    return battle.alliesOf(caster).filter((ally) => !ally.hasStatus(this.name));
  }

  /** The attacks that an ally can expect in a round: from those in reach, and its share of the rest. */
  protected attacksOn(ally: Fighter, battle: Battle): number {
    const unengaged = battle.opponentsOf(ally).filter(({ engaged }) => !engaged);
    return ally.inReach.length + unengaged.length / battle.alliesOf(ally).length;
  }

  protected takeEffect(caster: Fighter, targets: readonly Fighter[], battle: Battle): SpellResult<Own> {
    const ward = { power: this.rollPower(caster), lastRound: battle.round + this.traits.rounds };
    for (const target of targets)
      target.afflict(new this.WardKind(this.name, caster, ward.power, ward.lastRound));
    return { ward };
  }
}

/** A barrier that takes damage until it breaks. It goes to whoever is nearest to death. */
export class BarrierSpell<Own = unknown> extends DefensiveSpell<Own> {
  protected readonly WardKind = BarrierWard;

  protected worthOn(ally: Fighter, power: number, _: Fighter, battle: Battle): number {
    const expected = this.attacksOn(ally, battle) * USUAL_ATTACK * USUAL_ROUNDS;
    return Math.min(power, expected) * Math.min(2, expected / ally.health);
  }
}

/** Armour against every blow, for those in the thick of it. */
export class ArmorSpell<Own = unknown> extends DefensiveSpell<Own> {
  protected readonly WardKind = ArmorWard;

  protected worthOn(ally: Fighter, power: number): number {
    return (ally.inReach.length * power * USUAL_ROUNDS) / 2;
  }
}

/** A veil over a group, which makes weapons miss. */
export class VeilSpell<Own = unknown> extends DefensiveSpell<Own> {
  protected readonly WardKind = VeilWard;

  protected override get fewestTargets(): number {
    return this.groupSize;
  }

  protected worthOn(ally: Fighter, power: number, _: Fighter, battle: Battle): number {
    return (this.attacksOn(ally, battle) * USUAL_ATTACK * USUAL_ROUNDS * power) / 100;
  }
}

/** The stock classes, by the `effect` of a spell. */
export const STOCK_EFFECTS: Readonly<
  Record<string, new (name: string, traits: SpellRow, world: World) => Spell>
> = {
  bolt: BoltSpell,
  blast: BlastSpell,
  drain: DrainSpell,
  barrier: BarrierSpell,
  armor: ArmorSpell,
  veil: VeilSpell,
};

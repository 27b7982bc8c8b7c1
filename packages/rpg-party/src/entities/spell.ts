import type { OwnEvent } from '@sims/core/internal';
import type { Casting } from '../events';
import type { SpellRow } from '../traits';
import type { SpellView } from '../view';
import type { World } from '../world';
import type { Battle } from './battle';
import type { Fighter } from './fighter';

/** A casting that a fighter could make now. It takes the one that is worth most. */
export interface SpellPlan {
  readonly spell: Spell;
  readonly targets: readonly Fighter[];
  /** Roughly the health that it would take or save. */
  readonly worth: number;
}

/** What a spell that worked did. */
export interface SpellResult<Own = unknown> extends Pick<Casting, 'blows' | 'healed' | 'ward'> {
  /** A mod's own events, which are sent after that of the casting. */
  readonly events?: readonly OwnEvent<Own>[];
}

/** A spell knows what it does, and when that is worth doing. */
export abstract class Spell<Own = unknown> {
  protected abstract readonly school: 'offensiveMagic' | 'defensiveMagic';

  constructor(
    readonly name: string,
    protected readonly traits: SpellRow,
    protected readonly world: World<Own>,
  ) {}

  get cost(): number {
    return this.traits.cost;
  }

  /** How the caster would use it now. Nothing, if it cannot or should not. */
  plan(caster: Fighter, battle: Battle): SpellPlan | undefined {
    if (caster.mana < this.cost || caster.abilities[this.school] === 0) return undefined;
    const ranked = this.rank(caster, battle)
      .filter(({ worth }) => worth > 0)
      .slice(0, this.traits.targets);
    if (ranked.length < this.fewestTargets) return undefined;
    return {
      spell: this,
      targets: ranked.map(({ target }) => target),
      worth: ranked.reduce((sum, { worth }) => sum + worth, 0),
    };
  }

  /** What a player needs to know, to have `caster` cast it now. */
  view(caster: Fighter, battle: Battle): SpellView {
    const { name, cost } = this;
    const { effect, power, targets: mostTargets } = this.traits;
    const skill = caster.abilities[this.school];
    const chance = skill === 0 ? 0 : caster.chanceWith(skill);
    const targets = this.rank(caster, battle).map(({ target }) => target.id);
    // A subclass may plan in its own way, so this cannot be read off the ranks.
    const worth = this.plan(caster, battle)?.worth ?? 0;
    return { name, effect, cost, chance, power, mostTargets, targets, worth };
  }

  cast(caster: Fighter, targets: readonly Fighter[], battle: Battle): void {
    const { name, cost } = this;
    caster.spendMana(cost);
    const { roll, needed } = caster.rollUnder(caster.abilities[this.school]);
    battle.holdEvents();
    const { events = [], ...result }: SpellResult<Own> =
      roll <= needed ? this.takeEffect(caster, targets, battle) : {};
    if (this.world.events.listening) {
      const casting = {
        actor: caster.who,
        spell: name,
        effect: this.traits.effect,
        targets: targets.map(({ who }) => who),
      };
      this.world.events.emit({
        type: 'spellCast',
        ...casting,
        roll,
        needed,
        cost,
        mana: caster.mana,
        ...result,
      });
      for (const event of events) this.world.events.emit(event);
    }
    battle.releaseEvents();
    for (const target of targets) if (!target.alive) battle.recordDeath(target, `${caster.name}'s ${name}`);
  }

  protected get fewestTargets(): number {
    return 1;
  }

  /** For an area spell, which is kept for a group. */
  protected get groupSize(): number {
    return Math.min(this.traits.targets, this.world.params.combat.groupSize);
  }

  protected rollPower(caster: Fighter): number {
    return Math.max(1, caster.rollPower(this.traits.power.min, this.traits.power.max));
  }

  /** Whom it could be cast on. */
  protected abstract candidates(caster: Fighter, battle: Battle): Fighter[];
  /** Roughly the health that it would take or save. At 0 it is not cast on this target. */
  protected abstract worthOn(target: Fighter, power: number, caster: Fighter, battle: Battle): number;
  /** Called only when the caster's roll succeeds. */
  protected abstract takeEffect(
    caster: Fighter,
    targets: readonly Fighter[],
    battle: Battle,
  ): SpellResult<Own>;

  private rank(caster: Fighter, battle: Battle): { target: Fighter; worth: number }[] {
    const { min, max } = this.traits.power;
    return this.candidates(caster, battle)
      .map((target) => ({ target, worth: this.worthOn(target, (min + max) / 2, caster, battle) }))
      .sort((first, second) => second.worth - first.worth || first.target.health - second.target.health);
  }
}

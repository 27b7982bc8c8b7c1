import { Entity, SimsError, type Range } from '@sims/core';
import type { Abilities, Ability } from '../abilities';
import type { Blow, Roll, Who } from '../events';
import { DEFAULT_VERBS, type FighterTraits } from '../traits';
import type { FighterView } from '../view';
import { roundByChance, type World } from '../world';
import { Aim } from './aim';
import type { Battle } from './battle';
import { Damage } from './damage';
import { completeSetup, type FighterSetup } from './fighter-setup';
import type { Spell, SpellPlan } from './spell';
import type { Status } from './status';
import { Ward } from './ward';

/** A deed with a weapon. To close is to take the round to reach the target. */
export interface Attack {
  readonly verb: 'strike' | 'shoot' | 'close';
  readonly target: Fighter;
}

/** One action of a round. */
export type Deed =
  Attack | { readonly verb: 'cast'; readonly spell: Spell; readonly targets: readonly Fighter[] };

/** An adventurer or a monster. All fight by the same rules; their kinds differ in whom they pick. */
export abstract class Fighter<Own = unknown> extends Entity {
  abstract readonly side: 'party' | 'monsters';
  readonly id: number;
  readonly name: string;
  readonly kind: string;
  readonly spells: readonly Spell[];
  readonly tally = { dealt: 0, taken: 0, prevented: 0, slain: 0 };
  /** The battle that it is in. */
  currentBattle: Battle | undefined = undefined;
  protected readonly skills: Record<Ability, number>;
  protected healthLeft: number;
  protected manaLeft: number;
  /** The opponent that it has closed on, and those that have closed on it. Either may have died since. */
  protected closedOn: Fighter | undefined = undefined;
  protected closers: Fighter[] = [];
  protected readonly traits: FighterTraits;
  /** It is replaced and never changed, so that a status may end while they are gone through. */
  private borne: readonly Status[] = [];

  constructor(
    setup: FighterSetup,
    protected readonly world: World<Own>,
  ) {
    super();
    const { name, kind, abilities, spells, traits } = completeSetup(setup, new.target, world);
    this.id = setup.id;
    this.name = name;
    this.kind = kind;
    this.skills = abilities;
    this.healthLeft = abilities.health;
    this.manaLeft = abilities.mana;
    this.spells = spells;
    this.traits = traits;
  }

  get health(): number {
    return this.healthLeft;
  }

  /** Asked more often than anything else, so it reads the field itself. */
  override get alive(): boolean {
    return this.healthLeft > 0;
  }

  get mana(): number {
    return this.manaLeft;
  }

  get abilities(): Abilities {
    return this.skills;
  }

  get who(): Who {
    return { id: this.id, name: this.name };
  }

  /** The oldest first. */
  get statuses(): readonly Status[] {
    return this.borne;
  }

  get closedOnBy(): Fighter[] {
    return this.closers.filter(({ alive }) => alive);
  }

  /** The opponents that it is at close range with, whoever closed. */
  get inReach(): Fighter[] {
    return this.closedOn?.alive ? [this.closedOn, ...this.closedOnBy] : this.closedOnBy;
  }

  /** Whether anyone is in reach. Tactics ask it of every fighter, so it makes no list. */
  get engaged(): boolean {
    return this.closedOn?.alive === true || this.closers.some(({ alive }) => alive);
  }

  /** Whether it can hurt or help from where it stands, so that closing on it stops something. */
  get fightsFromAfar(): boolean {
    return this.abilities.rangedHit > 0 || this.spells.some(({ cost }) => cost <= this.mana);
  }

  /** Times the damage and the spell power that it rolls. */
  protected get damageFactor(): number {
    return 1;
  }

  /** Takes its one action of a round, by its own tactics. */
  act(battle: Battle): void {
    const { inReach } = this;
    if (inReach.length > 0) this.attack(this.chooseTarget(inReach), 'close', battle);
    else this.actAtADistance(battle);
  }

  /** Takes an action that was chosen for it. */
  perform(deed: Deed, battle: Battle): void {
    if (deed.verb === 'cast') deed.spell.cast(this, deed.targets, battle);
    else if (deed.verb === 'close') this.closeOn(deed.target);
    else this.attack(deed.target, deed.verb === 'strike' ? 'close' : 'ranged', battle);
  }

  /** An attack's chance, and its damage before armour and statuses. */
  aimAt(target: Fighter, range: 'close' | 'ranged'): { aim: Aim; damage: Range } {
    const { closeHit, closeDamage, rangedHit, rangedDamage } = this.abilities;
    const skill = (range === 'close' ? closeHit : rangedHit) - target.abilities.dodge;
    const max = range === 'close' ? closeDamage : rangedDamage;
    return {
      aim: new Aim(skill, this, target),
      damage: { min: Math.ceil((max * this.world.params.combat.leastDamage) / 100), max },
    };
  }

  /** Whom it would attack, out of some living opponents. */
  abstract chooseTarget(opponents: readonly Fighter[]): Fighter;

  rollPower(least: number, most: number): number {
    const { rng } = this.world;
    return roundByChance(rng.int(least, most) * this.damageFactor, rng);
  }

  /** A chance is never quite none nor quite all. */
  chanceWith(skill: number): number {
    const { sureRolls } = this.world.params.combat;
    return Math.min(100 - sureRolls, Math.max(sureRolls, skill));
  }

  /** Rolls a d100 against a chance. */
  rollUnder(chance: number): Roll {
    return { roll: this.world.rng.int(1, 100), needed: this.chanceWith(chance) };
  }

  spendMana(cost: number): void {
    if (cost > this.mana)
      throw new SimsError('ILLEGAL_ACTION', `${this.name} has ${this.mana} mana, and cannot spend ${cost}.`);
    this.manaLeft -= cost;
  }

  /** It stops at the maximum, and raises none of the dead. Gives the health really gained. */
  heal(amount: number): number {
    const healed = this.alive ? Math.min(amount, this.abilities.health - this.health) : 0;
    this.healthLeft += healed;
    return healed;
  }

  hasStatus(name: string): boolean {
    return this.borne.some((status) => status.name === name);
  }

  /** Puts a status on it, unless it is dead. */
  afflict(status: Status): void {
    status.attach(this, this.world);
    if (!this.alive || status.rounds === 0) return;
    const others = status.stacks ? this.borne : this.borne.filter(({ name }) => name !== status.name);
    this.borne = [...others, status];
    if (status.isTold && this.world.events.listening)
      this.currentBattle?.tell({ type: 'statusBegan', ...status.news(), rounds: status.view().rounds });
  }

  /** Ends its statuses of this name. Gives whether it had any. */
  cure(name: string): boolean {
    const cured = this.borne.filter((status) => status.name === name);
    for (const status of cured) this.dropStatus(status, 'cured');
    return cured.length > 0;
  }

  dropStatus(status: Status, reason: 'over' | 'cured'): void {
    if (!this.borne.includes(status)) return;
    this.borne = this.borne.filter((other) => other !== status);
    const cured = reason === 'cured';
    if ((status.isTold || cured) && this.alive && this.world.events.listening)
      this.currentBattle?.tell({ type: 'statusEnded', ...status.news(), cured });
  }

  /** Its statuses end with the battle, untold. */
  leaveBattle(): void {
    this.currentBattle = undefined;
    this.borne = [];
  }

  /** What is left of a weapon's damage. Armour always lets 1 through. */
  pastArmor(damage: number): number {
    return Math.max(Math.min(damage, 1), damage - this.abilities.armor);
  }

  /** Armour and the statuses of both fighters change it. `aid` is a status without which it would have missed. */
  takeBlow(rolled: number, attacker: Fighter, by: 'weapon' | 'spell', aid?: Status): Blow {
    return new Damage(rolled, attacker, this).deal(by, aid);
  }

  /** Past armour and statuses, and to nobody's credit. Gives the health really lost. */
  wound(damage: number): number {
    const lost = Math.min(damage, this.health);
    this.healthLeft -= lost;
    this.tally.taken += lost;
    return lost;
  }

  view(): FighterView {
    const { id, name, kind, health, mana } = this;
    const closedOnBy = this.closedOnBy.map((closer) => closer.id);
    const borneWards = this.borne.filter((status) => status instanceof Ward);
    const wards = borneWards.map(({ spell }) => spell);
    const wardPowers = borneWards.map(({ strength }) => strength);
    const statuses = this.alive ? this.borne.map((status) => status.view()) : [];
    const abilities = { ...this.abilities };
    return { id, name, kind, health, mana, abilities, closedOnBy, wards, wardPowers, statuses };
  }

  /** A spell if one is worth casting, else a shot if it can shoot, else it closes. */
  protected actAtADistance(battle: Battle): void {
    if (this.castBestSpell(battle)) return;
    const target = this.chooseTarget(battle.opponentsOf(this));
    if (this.abilities.rangedHit > 0) this.attack(target, 'ranged', battle);
    else this.closeOn(target);
  }

  protected closeOn(target: Fighter): void {
    this.closedOn = target;
    target.closers.push(this);
    if (this.world.events.listening)
      this.world.events.emit({ type: 'closed', actor: this.who, target: target.who });
  }

  /** Gives whether one was worth casting. */
  protected castBestSpell(battle: Battle): boolean {
    let best: SpellPlan | undefined;
    for (const spell of this.spells) {
      const plan = spell.plan(this, battle);
      if (plan && (!best || plan.worth > best.worth)) best = plan;
    }
    if (!best) return false;
    best.spell.cast(this, best.targets, battle);
    return true;
  }

  /** Called when its weapon has hurt a target that still lives. */
  protected onHit(_target: Fighter, _battle: Battle): void {}

  protected attack(target: Fighter, range: 'close' | 'ranged', battle: Battle): void {
    const { params, events } = this.world;
    const { criticalShare, criticalFactor } = params.combat;
    const { aim, damage } = this.aimAt(target, range);
    const { roll, needed } = this.rollUnder(aim.chance);
    const rolled = this.rollPower(damage.min, damage.max);
    const decider = aim.deciderOf(roll);
    const outcome = outcomeOf(roll, needed, criticalShare, decider);

    const factors = { critical: criticalFactor, hit: 1, veiled: 0, miss: 0 };
    const isVeiled = outcome === 'veiled';
    battle.holdEvents();
    let blow = target.takeBlow(rolled * factors[outcome], this, 'weapon', isVeiled ? undefined : decider);
    if (decider && isVeiled) {
      const { source, name } = decider;
      if (source.side === target.side) source.tally.prevented += rolled;
      blow = { ...blow, prevented: [{ by: source.id, amount: rolled, source: name, broke: false }] };
    }
    if (events.listening) {
      const { closeVerb = DEFAULT_VERBS.close, rangedVerb = DEFAULT_VERBS.ranged } = this.traits;
      const verb = range === 'close' ? closeVerb : rangedVerb;
      const decision = decider?.isTold ? { decidedBy: decider.name } : undefined;
      events.emit({
        type: 'attacked',
        actor: this.who,
        range,
        verb,
        roll,
        needed,
        outcome,
        ...blow,
        ...decision,
      });
    }
    battle.releaseEvents();
    if (!target.alive) battle.recordDeath(target, this.name);
    else if (blow.damage > 0) this.onHit(target, battle);
  }
}

function outcomeOf(
  roll: number,
  needed: number,
  criticalShare: number,
  decider: Status | undefined,
): 'critical' | 'hit' | 'veiled' | 'miss' {
  if (roll * 100 <= needed * criticalShare) return 'critical';
  if (roll <= needed) return 'hit';
  return decider ? 'veiled' : 'miss';
}

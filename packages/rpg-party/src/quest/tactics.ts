import type { Action, Range } from '@sims/core';
import { capitalize, listOf } from '@sims/core/internal';
import { isHarmful } from '../traits';
import type { FighterView, SpellView } from '../view';
import { AUTO, castingOf } from './turn';
import { fightersOf, inReachOf, type AttackView, type QuestView, type TurnView } from './view';

// These weights did best in some thousands of battles. A change to one is a new version of `best` and `search`.
/** The share of a monster's danger that only its death removes. The rest is credited wound by wound. */
const KILL_SHARE = 0.15;
/** What a point of mana is worth, as a share of the best that a spell can do now. */
const MANA_PRICE = 0.06;
/** What a monster's spell is taken to do, if it has more than a little mana. A ward counts half. */
const USUAL_SPELL = 30;
const LITTLE_MANA = 2;
/** A monster at close range counts in full against somebody with this much health, and half against the very strong. */
const FRAIL = 15;
/** Damage in a round that a caster loses while a monster keeps it from casting. */
const SILENCE = 8;
/** The rounds for which closing keeps an archer or a caster from its best. */
const PINNED_ROUNDS = 1.5;

/** An action, what it is worth in the monsters' damage per round, and why. */
export interface Advice {
  readonly action: Action;
  readonly worth: number;
  readonly reason: () => string;
}

/** Judges a turn from the view alone: it goes for the monsters that do most harm for the health that they have left. */
export class Tactician {
  private readonly fighters: Map<number, FighterView>;
  private readonly actor: FighterView;

  constructor(
    view: QuestView,
    private readonly turn: TurnView,
  ) {
    this.fighters = fightersOf(view);
    this.actor = this.fighters.get(turn.actor)!;
  }

  /** The actions that are worth a thought, the best first. */
  advise(): [Advice, ...Advice[]] {
    const { attacks, spells } = this.turn;
    const castable = spells.filter(({ obstacle }) => !obstacle);
    const castings = castable.filter(({ effect }) => isHarmful(effect)).map((spell) => this.casting(spell));
    const most = Math.max(...castings.map(({ worth }) => worth));
    const priced = castings.map(({ cost, ...advice }) => ({
      ...advice,
      worth: advice.worth - most * MANA_PRICE * cost,
    }));
    const shots = attacks.filter(({ verb }) => verb !== 'close');
    const weapons = (shots.length + priced.length > 0 ? shots : attacks).map((attack) => this.attack(attack));
    const ranked = [...priced, ...weapons].sort((first, second) => second.worth - first.worth);

    const [favourite] = castable.toSorted((first, second) => second.worth - first.worth);
    const isSupporting = favourite && favourite.worth > 0 && !isHarmful(favourite.effect);
    return (isSupporting ? [this.support(favourite), ...ranked] : ranked) as [Advice, ...Advice[]];
  }

  /** A ward, or a mod's own effect, is the caster's to judge. */
  private support({ name }: SpellView): Advice {
    return { action: AUTO, worth: 0, reason: () => `${this.actor.name} knows best where ${name} is needed.` };
  }

  private attack({ action, verb, target: id, chance, damage }: AttackView): Advice {
    const target = this.fighters.get(id)!;
    const blow = (chance / 100) * this.worthOfBlow(target, damage);
    const isFree = inReachOf(target, this.fighters.values()).length === 0;
    const pinning =
      verb === 'close' && isFree ? Math.max(0, dangerFromAfar(target) - dangerUpClose(target)) : 0;
    const killing = Math.round(chance * killChance(target, damage));
    const reason = (): string => {
      if (pinning > 0) return `${capitalize(target.name)} does less harm at close range.`;
      if (verb !== 'close' && killing > 0) return `It kills ${target.name} about ${killing}% of the time.`;
      return `${capitalize(target.name)} is the most dangerous for the blows that it takes to kill.`;
    };
    return { action, worth: blow + PINNED_ROUNDS * pinning, reason };
  }

  private casting(spell: SpellView): Advice & { readonly cost: number } {
    const { name, cost, chance, power, mostTargets } = spell;
    const chosen = spell.targets
      .map((id) => this.fighters.get(id)!)
      .map((target) => ({ target, worth: this.worthOfBlow(target, power) }))
      .sort((first, second) => second.worth - first.worth)
      .slice(0, mostTargets);
    return {
      action: castingOf(
        spell,
        chosen.map(({ target }) => target.id),
      ),
      worth: (chance / 100) * chosen.reduce((sum, { worth }) => sum + worth, 0),
      cost,
      reason: () => `${name} at ${listOf(chosen.map(({ target }) => target.name))} does most for its mana.`,
    };
  }

  private worthOfBlow(target: FighterView, damage: Range): number {
    const wounding = Math.min(1, (damage.min + damage.max) / 2 / target.health);
    return this.dangerOf(target) * ((1 - KILL_SHARE) * wounding + KILL_SHARE * killChance(target, damage));
  }

  private dangerOf(monster: FighterView): number {
    const victims = inReachOf(monster, this.fighters.values());
    if (victims.length === 0) return Math.max(dangerFromAfar(monster), dangerUpClose(monster));
    const frailest = Math.min(...victims.map(({ health }) => health));
    const silenced = victims.filter(({ mana }) => mana > 0).length;
    return (dangerUpClose(monster) * (1 + FRAIL / frailest)) / 2 + SILENCE * silenced;
  }
}

/** Of a hit. */
function killChance({ health }: FighterView, { min, max }: Range): number {
  return Math.min(1, Math.max(0, (max - Math.ceil(health) + 1) / (max - min + 1)));
}

function dangerUpClose({ abilities }: FighterView): number {
  return (abilities.closeHit * abilities.closeDamage) / 100;
}

function dangerFromAfar({ abilities, mana }: FighterView): number {
  const spell =
    mana > LITTLE_MANA ? Math.max(abilities.offensiveMagic, abilities.defensiveMagic / 2) * USUAL_SPELL : 0;
  return Math.max(spell, abilities.rangedHit * abilities.rangedDamage) / 100;
}

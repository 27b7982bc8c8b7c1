import { ADVENTURERS } from '../data/adventurers';
import { Adventurer } from './adventurer';
import type { Battle } from './battle';
import type { Fighter } from './fighter';

export class Warrior<Own = unknown> extends Adventurer<Own> {
  static readonly traits = ADVENTURERS.warrior;
  readonly type: string = 'warrior';

  /** Always closes, and by choice on an archer or a caster that is still free. */
  protected override actAtADistance(battle: Battle): void {
    const opponents = battle.opponentsOf(this);
    const unchecked = opponents.filter(
      (opponent) => opponent.fightsFromAfar && opponent.inReach.length === 0,
    );
    this.closeOn(this.chooseTarget(unchecked.length > 0 ? unchecked : opponents));
  }
}

export class Rogue<Own = unknown> extends Adventurer<Own> {
  static readonly traits = ADVENTURERS.rogue;
  readonly type: string = 'rogue';

  /** Shoots first at a caster, or at whatever is keeping a mage from casting. */
  override chooseTarget(opponents: readonly Fighter[]): Fighter {
    const marked = opponents.filter(
      ({ mana, inReach }) => mana > 0 || inReach.some((victim) => victim.mana > 0),
    );
    return super.chooseTarget(marked.length > 0 ? marked : opponents);
  }
}

export class OffensiveMage<Own = unknown> extends Adventurer<Own> {
  static readonly traits = ADVENTURERS.offensiveMage;
  readonly type: string = 'offensiveMage';
}

export class DefensiveMage<Own = unknown> extends Adventurer<Own> {
  static readonly traits = ADVENTURERS.defensiveMage;
  readonly type: string = 'defensiveMage';
}

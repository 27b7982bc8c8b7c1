import { Adventurer } from './adventurer';
import type { Battle } from './battle';
import type { Fighter } from './fighter';

export class Warrior extends Adventurer {
  readonly type = 'warrior';

  /** Always closes, and by choice on an archer or a caster that is still free. */
  protected override actAtADistance(battle: Battle): void {
    const opponents = battle.opponentsOf(this);
    const unchecked = opponents.filter(
      (opponent) => opponent.fightsFromAfar && opponent.inReach.length === 0,
    );
    this.closeOn(this.chooseTarget(unchecked.length > 0 ? unchecked : opponents));
  }
}

export class Rogue extends Adventurer {
  readonly type = 'rogue';

  /** Shoots first at a caster, or at whatever is keeping a mage from casting. */
  override chooseTarget(opponents: readonly Fighter[]): Fighter {
    const marked = opponents.filter(
      ({ mana, inReach }) => mana > 0 || inReach.some((victim) => victim.mana > 0),
    );
    return super.chooseTarget(marked.length > 0 ? marked : opponents);
  }
}

export class OffensiveMage extends Adventurer {
  readonly type = 'offensiveMage';
}

export class DefensiveMage extends Adventurer {
  readonly type = 'defensiveMage';
}

export const ADVENTURER_CLASSES = {
  warrior: Warrior,
  rogue: Rogue,
  offensiveMage: OffensiveMage,
  defensiveMage: DefensiveMage,
};

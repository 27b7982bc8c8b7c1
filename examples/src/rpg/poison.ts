// Rogues whose blades and arrows are poisoned.
import { extendRpg, Rogue, Status, type Fighter } from '@sims/rpg-party';

class Poison extends Status {
  readonly name = 'poison';

  override onTurn(): void {
    this.hurt(3);
  }
}

class Poisoner extends Rogue {
  protected override onHit(target: Fighter): void {
    target.afflict(new Poison({ source: this, rounds: 3 }));
  }
}

export default extendRpg({ id: 'venom', rulesVersion: 1, adventurers: { rogue: Poisoner }, fork: 'copy' });

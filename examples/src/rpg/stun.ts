// Warriors whose blows sometimes cost a monster its next turn.
import { extendRpg, Status, Warrior, type Fighter } from '@sims/rpg-party';

class Stun extends Status {
  readonly name = 'stun';

  override onTurn(): void {
    this.skipTurn();
  }
}

class Mauler extends Warrior {
  protected override onHit(target: Fighter): void {
    if (this.world.rng.chance(0.4)) target.afflict(new Stun({ source: this, rounds: 1 }));
  }
}

export default extendRpg({ id: 'maul', rulesVersion: 1, adventurers: { warrior: Mauler }, fork: 'copy' });

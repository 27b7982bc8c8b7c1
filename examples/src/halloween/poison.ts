// A candy that goes on hurting for three turns after it is thrown.
import { extendHalloween, Weapon, type Affliction, type Monster, type MonsterTurn } from '@sims/halloween';

interface Poisoned {
  readonly type: 'poisoned';
  readonly kind: string;
  readonly damage: number;
}

class Poison implements Affliction {
  private turnsLeft = 3;

  constructor(private readonly damage: number) {}

  tick(monster: Monster, turn: MonsterTurn<{ event: Poisoned }>): boolean {
    turn.emit({ type: 'poisoned', kind: monster.kind, damage: this.damage });
    monster.wound(this.damage);
    return --this.turnsLeft > 0;
  }
}

class BadApples extends Weapon {
  static readonly traits = { modifier: { min: 1, max: 1.5 }, uses: 2 };
  readonly kind = 'BadApples';

  override hit(resident: Monster, force: number, turn: MonsterTurn): void {
    super.hit(resident, force, turn);
    if (resident.hostile) resident.afflict(new Poison(Math.round(force / 2)));
  }
}

export default extendHalloween({
  id: 'orchard',
  rulesVersion: 1,
  weapons: { badApples: BadApples },
  describe: { poisoned: ({ kind, damage }: Poisoned) => `Poison takes ${damage} from the ${kind}.` },
  metrics: {
    poison: {
      kind: 'number',
      meaning: 'Damage that poison did',
      sum: (event) => event.type === 'poisoned' && event.damage,
    },
  },
  fork: 'copy',
});

// A candy that goes on hurting for three turns after it is thrown.
import { extendHalloween, Status, Weapon, type Monster, type MonsterTurn } from '@sims/halloween';

interface Poisoned {
  readonly type: 'poisoned';
  readonly kind: string;
  readonly damage: number;
}

class Poison extends Status {
  readonly name = 'poison';
  override readonly stacks = true;

  constructor(private readonly damage: number) {
    super({ rounds: 3 });
  }

  override onTurn(turn: MonsterTurn<{ event: Poisoned }>): void {
    turn.emit({ type: 'poisoned', kind: this.bearer.kind, damage: this.damage });
    this.hurt(this.damage);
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

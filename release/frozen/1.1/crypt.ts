// Two new monsters: a Mummy that heals, and a Slime that splits.
import { param } from '@sims/core';
import { extendHalloween, Monster, type MonsterTurn } from '@sims/halloween';

class Mummy extends Monster {
  static readonly traits = {
    health: { min: 80, max: 120 },
    attack: { min: 5, max: 15 },
    factors: { sourStraws: 2 },
  };
  readonly kind = 'Mummy';

  override act(turn: MonsterTurn<{ params: { healing: number } }>): void {
    this.heal(turn.params.healing);
    super.act(turn);
  }
}

class Slime extends Monster {
  static readonly traits = { health: { min: 60, max: 60 }, attack: { min: 8, max: 8 }, factors: {} };
  readonly kind = 'Slime';

  override onDefeated(turn: MonsterTurn): void {
    // The halves are too weak to split again.
    if (this.attack <= 2) return;
    for (let half = 0; half < 2; half++) turn.summon('Slime', { health: 20, attack: 2 });
  }
}

export default extendHalloween({
  id: 'crypt',
  rulesVersion: 1,
  monsters: { mummy: Mummy, slime: Slime },
  params: param.group('A crypt', {
    healing: param.integer('Health that a Mummy regains in a turn', { default: 5, min: 0 }),
  }),
  metrics: {
    healed: {
      kind: 'number',
      meaning: 'Health that monsters regained',
      sum: (event) => event.type === 'monsterHealed' && event.amount,
    },
  },
  presets: { tomb: { meaning: 'Mummies that heal fast', params: { healing: 20 } } },
  fork: 'copy',
});

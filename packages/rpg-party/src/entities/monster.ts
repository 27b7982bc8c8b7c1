import type { World } from '../world';
import { Adventurer } from './adventurer';
import { Fighter, type FighterSetup } from './fighter';

/** Any kind from the bestiary: what sets the stock ones apart is all data. */
export class Monster<Own = unknown> extends Fighter<Own> {
  readonly side = 'monsters';
  /** What it leaves when it dies. */
  readonly coins: number;

  constructor(setup: FighterSetup & { readonly coins: number }, world: World<Own>) {
    super(setup, world);
    this.coins = setup.coins;
  }

  protected override get might(): number {
    return this.world.params.difficulty;
  }

  /** Monsters have no plan. They go for whoever is in front. */
  chooseTarget(opponents: readonly Fighter[]): Fighter {
    return this.world.rng.weighted(opponents, (opponent) =>
      opponent instanceof Adventurer ? opponent.exposure : 1,
    );
  }
}

import { invalidArgument, matchName, quote, suggestName, type WithTraits } from '@sims/core/internal';
import type { FighterTraits } from '../traits';
import { titleOf } from '../words/names';
import type { World } from '../world';
import { Adventurer } from './adventurer';
import { Fighter } from './fighter';
import { usualAmount, type FighterSetup } from './fighter-setup';

/** Any kind from the bestiary: what sets the stock ones apart is all data. */
export class Monster<Own = unknown> extends Fighter<Own> {
  readonly side = 'monsters';
  /** What it leaves when it dies. */
  readonly coins: number;

  /** Without traits of its own or of its class, it takes the row of its `kind` in the bestiary. */
  constructor(setup: FighterSetup & { readonly coins?: number }, world: World<Own>) {
    super(setup.traits ? setup : withTraits(setup, new.target, world), world);
    this.coins = setup.coins ?? usualAmount(this.traits.coins);
  }

  protected override get damageFactor(): number {
    return this.world.params.difficulty;
  }

  /** Monsters have no plan. They go for whoever is in front. */
  chooseTarget(opponents: readonly Fighter[]): Fighter {
    return this.world.rng.weighted(opponents, (opponent) =>
      opponent instanceof Adventurer ? opponent.exposure : 1,
    );
  }
}

/** For a monster that is built by hand. As in a game, `difficulty` scales its health. */
function withTraits(setup: FighterSetup, Kind: WithTraits<FighterTraits>, { params }: World): FighterSetup {
  const kind = setup.kind ?? Kind.name;
  const kinds = Object.keys(params.bestiary);
  const traits = Kind.traits ?? params.bestiary[matchName(kind, kinds) ?? ''];
  if (!traits)
    throw invalidArgument(
      `The bestiary has no ${quote(kind)}. Give the monster its kind. ${suggestName(kind, kinds)}`,
    );
  const health = Math.max(1, Math.round(usualAmount(traits.health) * params.difficulty));
  return { ...setup, kind: titleOf(kind), traits, abilities: { health, ...setup.abilities } };
}

import { titleOf } from '../words/names';
import type { World } from '../world';
import type { Adventurer } from './adventurer';
import type { Monster } from './monster';
import { Potion } from './potion';

/** What a won battle leaves: the monsters' coins, and sometimes a potion that one of the finders can use. */
export class Treasure {
  readonly coins: number;
  readonly potion: Potion | undefined;

  constructor(slain: readonly Monster[], finders: readonly Adventurer[], { params, rng }: World) {
    this.coins = slain.reduce((sum, { coins }) => sum + coins, 0);
    if (!rng.chance(params.potionChance / 100)) return;
    const useful = Object.entries(params.potions).filter(
      ([, { ability, weight }]) => weight > 0 && finders.some(({ abilities }) => abilities[ability] > 0),
    );
    if (useful.length === 0) return;
    const [name, { ability, gain }] = rng.weighted(useful, ([, { weight }]) => weight);
    this.potion = new Potion(titleOf(name), ability, rng.int(gain.min, gain.max));
  }
}

// What a turn would do under the stock rules, from a view.
import { healthAfter } from './entities/monster';
import type { Hit } from './events';
import { damageTo, homeAt, type HalloweenView, type HomeView, type WeaponView } from './view';

/** What a throw would do. */
export interface Forecast {
  /** One for each hostile, harmed or not. One that is left with 0 health turns. */
  readonly hits: readonly Hit[];
  /** The home's toll after it. */
  readonly toll: number;
  /** The player's health after the turn: 0 or less is fatal. */
  readonly health: number;
}

/** What a throw of a weapon would do in the player's home. In a mod with `unknownRules` it tells only a part. */
export function foresee(view: HalloweenView, weapon: WeaponView): Forecast {
  const { residents, toll: tollBefore } = homeAt(view);
  let toll = tollBefore;
  let left = view.hostiles;
  const hits = residents
    .filter(({ hostile }) => hostile)
    .map(({ id, kind, health: before, attack, candy }) => {
      const damage = damageTo(view, kind, weapon);
      const health = healthAfter(before, damage);
      if (health === 0) {
        toll -= attack + candy;
        left--;
      }
      return { id, kind, damage, health };
    });
  // The game is won before anyone acts.
  const health = Math.min(view.player.health - (left === 0 ? 0 : toll), view.maxHealth ?? Infinity);
  return { hits, toll, health };
}

/** The most turns of rest in the player's home that the player lives through: `Infinity` where it costs nothing. */
export function longestRest(view: HalloweenView): number {
  const { toll } = homeAt(view);
  const afterFirst = Math.min(view.player.health - toll, view.maxHealth ?? Infinity);
  return toll <= 0 ? Infinity : Math.max(0, Math.ceil(afterFirst / toll));
}

/** Of the weapons that are `allowed`. None if none of them harms anyone in the home. */
export function mostDamagingSlot(
  view: HalloweenView,
  { residents }: HomeView,
  allowed: (weapon: WeaponView) => boolean = () => true,
): number | undefined {
  const totals = view.player.slots.map((weapon) =>
    weapon && allowed(weapon)
      ? residents.reduce((sum, { kind }) => sum + damageTo(view, kind, weapon), 0)
      : 0,
  );
  const most = Math.max(...totals);
  return most > 0 ? totals.indexOf(most) + 1 : undefined;
}

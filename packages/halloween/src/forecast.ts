// What a throw would do under the stock rules, from a view.
import { healthAfter } from './entities/monster';
import { damageTo, homeAt, type HalloweenView, type HomeView, type WeaponView } from './view';

/** The toll of the player's home once a weapon has been thrown there. */
export function tollAfter(view: HalloweenView, weapon: WeaponView): number {
  return homeAt(view).residents.reduce((toll, { kind, health, attack, candy }) => {
    return toll + (healthAfter(health, damageTo(view, kind, weapon)) > 0 ? attack : -candy);
  }, 0);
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

import type { Learning } from '@sims/core';
import { capitalize } from '@sims/core/internal';
import { DIRECTIONS } from './address';
import { SLOTS } from './entities/player';
import type { HalloweenParams } from './params';
import { homeAt, type HalloweenView, type HomeView, type ResidentView, type WeaponView } from './view';

/** Health, attack and tolls are given in hundreds, since learners do best with numbers near 1. */
const UNIT = 100;

export const learning: Learning<HalloweenParams, HalloweenView> = {
  actions: () => [
    ...DIRECTIONS,
    ...Array.from({ length: SLOTS }, (_, index) => `attack ${index + 1}`),
    'rest 1',
  ],

  observe(view, params) {
    const { health, attack, home, slots } = view.player;
    const weapons = Object.keys(params.weapons).map(capitalize);
    const monsters = Object.keys(params.monsters).map(capitalize);
    const numbers = [health / UNIT, attack / UNIT, home.row, home.column];
    for (const weapon of slots) numbers.push(...observeSlot(weapon, weapons));
    for (const each of [homeAt(view), ...view.homes]) numbers.push(...observeHome(each, monsters));
    return numbers;
  },
};

function observeSlot(weapon: WeaponView | null, kinds: readonly string[]): number[] {
  const isKind = kinds.map((kind) => Number(weapon?.kind === kind));
  return [weapon?.modifier ?? 0, weapon?.usesLeft ?? 0, Number(weapon?.usesLeft === null), ...isKind];
}

/** By kind and not one by one, since a mod may summon any number of residents. */
function observeHome({ toll, hostiles, residents }: HomeView, kinds: readonly string[]): number[] {
  const numbers = [toll / UNIT, hostiles];
  for (const kind of kinds) {
    const ofKind = residents.filter((resident) => resident.kind === kind);
    numbers.push(ofKind.length, healthOf(ofKind) / UNIT);
  }
  return numbers;
}

function healthOf(residents: readonly ResidentView[]): number {
  return residents.reduce((sum, { health }) => sum + health, 0);
}

import type { Address } from '@sims/core';
import { cellIndex } from '@sims/core/internal';
import { damageTo, type HalloweenView, type WeaponView } from '../view';

/** One throw of a weapon. */
export interface Throw {
  readonly slot: number;
  /** By the number of a kind of monster. */
  readonly damage: readonly number[];
}

/** All the throws of one kind of weapon. They differ only in strength, so the stronger is always the better. */
export interface Ammunition {
  /** Whether its one throw can be made again and again. */
  readonly endless: boolean;
  /** One for each use, the strongest first. */
  readonly throws: readonly Throw[];
}

/** A home as the solver sees it: only its hostiles, as columns. */
export interface Target extends Address {
  readonly kinds: readonly number[];
  /** 0 for one that has turned. */
  readonly healths: readonly number[];
  /** How far the toll falls when each one turns. */
  readonly tollDrops: readonly number[];
  readonly toll: number;
}

export interface Position {
  readonly health: number;
  /** `Infinity` without `maxHealth`. */
  readonly cap: number;
  readonly here: number;
  readonly homes: readonly Target[];
  readonly arsenal: readonly Ammunition[];
}

/** Some throws in a row at one home. Without a throw, it is a visit, to rest there. */
export interface Strike {
  readonly home: number;
  readonly thrown?: Throw;
  readonly times: number;
}

export function positionOf(view: HalloweenView): Position {
  const kinds = Object.keys(view.factors);
  const homes = view.homes.map(({ row, column, toll, residents }): Target => {
    const hostiles = residents.filter(({ hostile }) => hostile);
    return {
      row,
      column,
      toll,
      kinds: hostiles.map(({ kind }) => kinds.indexOf(kind)),
      healths: hostiles.map(({ health }) => health),
      tollDrops: hostiles.map(({ attack, candy }) => attack + candy),
    };
  });

  const held = view.player.slots.flatMap((weapon, index) => (weapon ? [{ ...weapon, slot: index + 1 }] : []));
  held.sort((first, second) => second.modifier - first.modifier);
  // A scenario may give a few uses to a weapon whose kind has no end of them.
  const sortOf = ({ kind, usesLeft }: WeaponView): string => `${kind} ${String(usesLeft === null)}`;
  const arsenal = [...new Set(held.map(sortOf))].map((sort): Ammunition => {
    const weapons = held.filter((weapon) => sortOf(weapon) === sort);
    const throws = weapons.flatMap((weapon) => {
      const thrown = { slot: weapon.slot, damage: kinds.map((monster) => damageTo(view, monster, weapon)) };
      return new Array<Throw>(weapon.usesLeft ?? 1).fill(thrown);
    });
    const endless = weapons[0]!.usesLeft === null;
    return { endless, throws: endless ? throws.slice(0, 1) : throws };
  });

  const { health, home } = view.player;
  return { health, cap: view.maxHealth ?? Infinity, here: cellIndex(home, view.columns), homes, arsenal };
}

export function hasHostiles({ healths }: Target): boolean {
  return healths.some((health) => health > 0);
}

export function throwsOf(arsenal: readonly Ammunition[], kind: 'endless' | 'limited'): Throw[] {
  return arsenal.flatMap(({ endless, throws }) => (endless === (kind === 'endless') ? throws : []));
}

/** The arsenal after these throws have been made. */
export function without(arsenal: readonly Ammunition[], spent: readonly Throw[]): Ammunition[] {
  return arsenal.map(({ endless, throws }) => {
    const left = [...throws];
    for (const thrown of spent) {
      if (!endless && left.includes(thrown)) left.splice(left.indexOf(thrown), 1);
    }
    return { endless, throws: left };
  });
}

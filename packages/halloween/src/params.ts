import type { Range } from '@sims/core';
import type { MonsterTraits, WeaponTraits } from './traits';

/** A resident in a scenario. What it leaves out is drawn from its kind's row. */
export interface ScenarioMonster {
  readonly kind: string;
  readonly health?: number | undefined;
  readonly attack?: number | undefined;
}

/** A weapon in a scenario. What it leaves out comes from its kind's row. */
export interface ScenarioWeapon {
  readonly kind: string;
  readonly modifier?: number | undefined;
  readonly usesLeft?: number | undefined;
}

/** A hand-laid neighbourhood. What it leaves out is drawn as usual. */
export interface Scenario {
  readonly player?:
    | {
        readonly health?: number | undefined;
        readonly attack?: number | undefined;
        /** The row and the column. */
        readonly home?: readonly number[] | undefined;
        /** Slots 2 onward. */
        readonly weapons?: readonly ScenarioWeapon[] | undefined;
      }
    | undefined;
  /** Row by row. */
  readonly homes?: readonly (readonly ScenarioMonster[])[] | undefined;
}

/** A game's parameters. `halloween.params` explains each. */
export type HalloweenParams = {
  readonly rows: number;
  readonly columns: number;
  readonly residents: Range;
  readonly player: { readonly health: Range; readonly attack: Range };
  readonly maxHealth: number | null;
  readonly monsters: Readonly<Record<string, Required<MonsterTraits>>>;
  readonly weapons: Readonly<Record<string, Required<WeaponTraits>>>;
  readonly scenario: Scenario | null;
};

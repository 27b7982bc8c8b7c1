import type { Action, Range } from '@sims/core';
import type { FighterView, RpgView, SpellView } from '../view';

/** Something that the actor can do with a weapon. */
export interface AttackView {
  readonly action: Action;
  readonly verb: 'strike' | 'shoot' | 'close';
  /** A monster's id. */
  readonly target: number;
  /** In percent. For `close`, this and `damage` are those of the strike that can follow. */
  readonly chance: number;
  /** Of an ordinary hit, after armour and before statuses. */
  readonly damage: Range;
}

/** An adventurer's turn in a battle. */
export interface TurnView {
  /** The id of the adventurer whose turn it is. */
  readonly actor: number;
  /** The ids of the living who act later in this round, in their order. */
  readonly upNext: readonly number[];
  readonly attacks: readonly AttackView[];
  /** All that the actor knows, each with why it cannot be cast now, or `null` if it can. */
  readonly spells: readonly (SpellView & { readonly obstacle: string | null })[];
}

/** An adventure's view, with the choice that is waiting. */
export interface QuestView extends RpgView {
  /** `null` between battles. */
  readonly turn: TurnView | null;
}

/** The party and the monsters of the battle, living or dead, by id. */
export function fightersOf({ party, battle }: RpgView): Map<number, FighterView> {
  return new Map([...party, ...(battle?.monsters ?? [])].map((fighter) => [fighter.id, fighter]));
}

/** The living opponents at close range with a living fighter, whoever closed. */
export function inReachOf({ id, closedOnBy }: FighterView, everyone: Iterable<FighterView>): FighterView[] {
  return [...everyone].filter(
    (other) => other.health > 0 && (closedOnBy.includes(other.id) || other.closedOnBy.includes(id)),
  );
}

import { NEXT, SimsError, type Action } from '@sims/core';
import { quote } from '@sims/core/internal';
import { Adventure } from '../adventure';
import { readOrder } from './read-order';
import { actionsOf, AUTO, turnOf } from './turn';
import type { QuestView } from './view';

/** The adventure under a player's command. A step is the start of an hour or an adventurer's turn, and the monsters' turns after it. */
export class Quest extends Adventure {
  override actions(): Action[] {
    return this.battle ? actionsOf(this.battle) : [NEXT];
  }

  override apply(action: Action): void {
    if (this.battle) this.battle.takeTurn(action === AUTO ? undefined : readOrder(action, this.battle));
    else if (action === NEXT) this.beginHour();
    else
      throw new SimsError(
        'ILLEGAL_ACTION',
        `Between battles the one action is ${NEXT}, not ${quote(action)}.`,
      );
    this.battle?.playMonsters();
    this.settle();
  }

  override view(): QuestView {
    return { ...super.view(), turn: this.battle ? turnOf(this.battle) : null };
  }
}

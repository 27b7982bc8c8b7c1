import type { Say, Tone } from '@sims/core';
import { formatNumber } from '@sims/core/internal';
import type { HalloweenEvent } from '../events';
import type { HalloweenSimulation } from '../simulation';
import { homeAt } from '../view';
import { addressText } from './describe';
import { dangerText, homeText, slotsText, standingText, textMap } from './screens';
import { introduction } from './summary';

const TONES: Partial<Record<HalloweenEvent['type'], Tone>> = {
  monsterTurned: 'good',
  won: 'good',
  lost: 'bad',
};

/** Tells a game as it goes: each action, or several as one. */
export class Narrator {
  private untold: HalloweenEvent[] = [];
  private isHolding = false;
  private tollBefore = 0;

  constructor(
    private readonly game: HalloweenSimulation,
    private readonly say: Say,
  ) {}

  /** Tells the story and the position. */
  introduce(): void {
    const view = this.game.view();
    this.tell([...introduction(), '', ...textMap(view), ...slotsText(view), ...homeText(view)]);
    this.warn();
  }

  /** Tells every turn from here on. */
  follow(): void {
    this.tollBefore = homeAt(this.game.view()).toll;
    this.game.onAny((event) => this.untold.push(event));
    this.game.subscribe(() => {
      if (!this.isHolding) this.tellTurns();
    });
  }

  /** Tells all that `act` does as one turn. */
  asOne<Result>(act: () => Result): Result {
    this.isHolding = true;
    try {
      return act();
    } finally {
      this.isHolding = false;
      if (this.untold.length > 0) this.tellTurns();
    }
  }

  /** Tells where the player stands, when no event has led there. */
  tellHome(): void {
    this.tell(homeText(this.game.view()));
    this.warn();
  }

  private tellTurns(): void {
    const events = this.untold.splice(0);
    const view = this.game.view();
    const { toll, hostiles } = homeAt(view);
    for (const [line, tone] of this.linesOf(events)) this.say(line, tone);
    const has = (type: HalloweenEvent['type']): boolean => events.some((event) => event.type === type);
    if (has('moved')) this.tell([...(hostiles > 0 ? slotsText(view) : []), ...homeText(view)]);
    if (has('attacked') && !this.game.done) {
      this.tell(standingText(view));
      const isBetterHaven = toll < Math.min(0, this.tollBefore) && (this.tollBefore >= 0 || hostiles === 0);
      if (isBetterHaven) this.tell(homeText(view).slice(0, 1), 'good');
    }
    this.warn();
  }

  /** Of a walk only the end is told, and of several throws their number and the sum of their tolls. */
  private *linesOf(events: readonly HalloweenEvent[]): Generator<[string, Tone]> {
    const lineOf = (event: HalloweenEvent): [string, Tone] => [
      this.game.model.describe(event),
      TONES[event.type] ?? 'plain',
    ];
    const throws = events.filter((event) => event.type === 'attacked');
    const tolls = events.filter((event) => event.type === 'residentsActed');
    const total = (part: 'damage' | 'candy'): number => tolls.reduce((sum, toll) => sum + toll[part], 0);
    for (const [index, event] of events.entries()) {
      if (event.type === 'moved' && events[index + 1]?.type === 'moved') continue;
      if (event.type === 'moved' && events[index - 1]?.type === 'moved')
        yield [`You walk to home ${addressText(event.home)}.`, 'plain'];
      else if (event.type === 'attacked' && throws.length > 1) {
        if (event === throws[0])
          yield [`You throw ${event.weapon} ${formatNumber(throws.length)} times.`, 'plain'];
      } else if (event.type === 'residentsActed') {
        if (event === tolls.at(-1))
          yield lineOf({ ...event, damage: total('damage'), candy: total('candy') });
      } else yield lineOf(event);
    }
  }

  private warn(): void {
    const view = this.game.view();
    const danger = dangerText(view);
    if (danger) this.say(danger, 'bad');
    this.tollBefore = homeAt(view).toll;
  }

  private tell(lines: readonly string[], tone: Tone = 'plain'): void {
    for (const line of lines) this.say(line, tone);
  }
}

import type { Simulation, TypedEvent } from '@sims/core';
import { formatNumber } from '@sims/core/internal';
import type { Sentence } from '../components/game-stage';

/** Of one turn, and about as many of all the turns that are kept. */
export const MOST_EVENTS = 100;

interface Turn {
  /** The first of them. */
  readonly events: TypedEvent[];
  count: number;
}

/** The events of a game's latest turns. They become sentences only when they are to be shown. */
export class LatestTurns {
  private readonly turns: Turn[] = [];
  private current: Turn = { events: [], count: 0 };
  private stopListening: (() => void) | undefined;

  /** It begins to listen once the game has taken `stepsToSkip` steps. */
  constructor(
    private readonly game: Simulation,
    private stepsToSkip: number,
  ) {
    if (stepsToSkip === 0) this.listen();
    game.onChange(({ type }) => {
      if (this.stepsToSkip > 0) this.skipStep();
      else if (type === 'undo') this.turns.pop();
      else this.endTurn();
    });
  }

  /**
   * Calls `step` until it gives false, without listening, if the run is heavy: its steps are then far quicker, and
   * only the last before a frame is shown. It leaves the last step of the run, so that its events are heard.
   */
  hurry(step: () => boolean): void {
    const { model, params, history } = this.game;
    if (!model.show.isHeavy?.(params)) return;
    const lastUnheard = (model.show.mostSteps?.(params) ?? 0) - 1;
    this.stopListening?.();
    try {
      for (let taken = history.length; taken < lastUnheard && step(); taken++) this.turns.length = 0;
    } finally {
      this.listen();
    }
  }

  /** Call it between turns. */
  sentences(): Sentence[][] {
    // What is left over belongs to a step that failed.
    this.current = { events: [], count: 0 };
    return this.turns.map((turn) => this.sentencesOf(turn));
  }

  private sentencesOf({ events, count }: Turn): Sentence[] {
    const { model } = this.game;
    const sentences: Sentence[] = events.map((event, index) => ({
      type: model.show.style?.(event, events[index - 1]).ink ?? '',
      text: model.describe(event),
    }));
    if (count > MOST_EVENTS)
      sentences.push({ type: 'dim', text: `… and ${formatNumber(count - MOST_EVENTS)} more.` });
    return sentences;
  }

  private skipStep(): void {
    this.stepsToSkip--;
    if (this.stepsToSkip === 0) this.listen();
  }

  private listen(): void {
    this.stopListening = this.game.onAny((event) => {
      if (this.current.count < MOST_EVENTS) this.current.events.push(event);
      this.current.count++;
    });
  }

  private endTurn(): void {
    this.turns.push(this.current);
    this.current = { events: [], count: 0 };
    let oldest = this.turns.length;
    let eventsKept = 0;
    while (oldest > 0 && eventsKept < MOST_EVENTS) {
      oldest--;
      eventsKept += Math.max(1, this.turns[oldest]!.count);
    }
    this.turns.splice(0, oldest);
  }
}

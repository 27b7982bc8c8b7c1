import {
  Observable,
  type Action,
  type Metrics,
  type Model,
  type Save,
  type Simulation,
  type TypedEvent,
} from '@sims/core';
import { replay } from '@sims/core/internal';
import type { Remote } from 'comlink';
import type { VNode } from 'preact';
import type { StageProps } from './board';
import type { Watch } from './effort';
import type { Session, Setup } from './session';
import type { Consultant } from './worker/consultant';

type AnyConsultant = Consultant | Remote<Consultant>;

export interface Means {
  readonly draw: (table: StageProps) => VNode;
  /** Called at the first question: most of a game needs no worker. */
  readonly consult: () => Promise<AnyConsultant>;
  readonly watch: Watch;
}

/** A run that a board draws. It is on the page's own thread, with all that has happened in it, and its solver is not. */
export class BoardSession implements Session {
  readonly seed: string;
  readonly params: unknown;
  wasShown = false;
  private readonly game: Simulation;
  private readonly turns: TypedEvent[][] = [];
  /** For each action, how many its move had taken by then. */
  private readonly places: number[] = [];
  private readonly changes = new Observable<{ type: 'changed' }>();
  /** How many steps or undos the move under way has made. */
  private underWay: number | undefined;
  private consultant: Promise<AnyConsultant> | undefined;
  private lastQuestion: Promise<unknown> = Promise.resolve();

  constructor(
    model: Model,
    { seed, params, diceChanges, actions }: Setup,
    private readonly means: Means,
  ) {
    this.game = model.create({ seed, params, diceChanges });
    ({ seed: this.seed, params: this.params } = this.game);
    const events: TypedEvent[] = [];
    this.game.onAny((event) => events.push(event));
    this.game.onChange(({ type }) => {
      const place = this.underWay === undefined ? 1 : ++this.underWay;
      if (type === 'undo') this.places.length = --this.turns.length;
      else {
        this.turns.push(events.splice(0));
        this.places.push(place);
      }
      if (this.underWay === undefined) this.changes.emit({ type: 'changed' });
    });
    replay(this.game, actions);
  }

  get history(): readonly Action[] {
    return this.game.history;
  }

  get ending(): Metrics | undefined {
    return this.game.done ? this.game.metrics() : undefined;
  }

  readonly subscribe = (changed: () => void): (() => void) => this.changes.on('changed', changed);

  stage(): VNode {
    const { game, turns, lastMove, move, longMove, undo } = this;
    return this.means.draw({
      game,
      turns,
      lastMove,
      move,
      longMove,
      undo,
      ask: this.ask as StageProps['ask'],
    });
  }

  save(): Save {
    return this.game.save();
  }

  private get lastMove(): number {
    return this.places.at(-1) ?? 0;
  }

  private readonly move: StageProps['move'] = (actions, by = 'player') => {
    this.wasShown ||= by === 'solver';
    this.asOneChange(() => {
      for (const action of actions) this.game.step(action);
    });
  };

  private readonly undo = (): void =>
    this.asOneChange(() => {
      for (let left = this.lastMove; left > 0; left--) this.game.undo();
    });

  private readonly longMove: StageProps['longMove'] = (actions) => {
    const { history } = this;
    // A second press, in the moment before the first takes hold, was meant for the same position.
    return this.means.watch.holding(() => (history === this.history ? this.move(actions) : undefined));
  };

  private asOneChange(deed: () => void): void {
    this.underWay = 0;
    try {
      deed();
    } finally {
      const hasChanged = this.underWay > 0;
      this.underWay = undefined;
      if (hasChanged) this.changes.emit({ type: 'changed' });
    }
  }

  /** Questions wait here and not in the worker, so that none is worked on once its position has gone. */
  private readonly ask = (question: string): Promise<unknown> => {
    const { history } = this;
    const answer = async (): Promise<unknown> => {
      const consultant = await (this.consultant ??= this.means.consult());
      const found = history === this.history ? await consultant.answer(history, question) : undefined;
      return history === this.history ? found : undefined;
    };
    return this.means.watch.awaiting((this.lastQuestion = this.lastQuestion.then(answer, answer)));
  };
}

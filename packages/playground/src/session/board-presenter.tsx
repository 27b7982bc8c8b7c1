import type { Action, Metrics, Save, TypedEvent } from '@sims/core';
import type { VNode } from 'preact';
import type { StageProps } from '../board';
import { BoardTurns } from './board-turns';
import type { Presenter } from './presenter';
import type { Progress, Session } from './session';
import type { Start } from './setup';
import type { Tasks } from './tasks';

/** A board's solver, most often in the worker. */
export interface OpenSolver {
  /** About the position after `history`. */
  answer(history: readonly Action[], question: string): unknown;
}

interface Options {
  /** The board's. */
  readonly stage: (props: StageProps) => VNode;
  readonly getSolver: () => Promise<OpenSolver>;
  readonly tasks: Tasks;
}

/** Gives a board's stage its props. The session is on the page's thread, since a stage reads the game as it draws. */
export class BoardPresenter implements Presenter {
  private readonly turns: TypedEvent[][] = [];
  private lastQuestion: Promise<unknown> = Promise.resolve();
  private knownPar: Promise<unknown> | undefined;

  /** The session must not have taken a step yet. */
  constructor(
    private readonly session: Session,
    private readonly options: Options,
  ) {
    const events: TypedEvent[] = [];
    session.game.onAny((event) => events.push(event));
    session.game.onChange(({ type }) => {
      if (type === 'undo') this.turns.pop();
      else this.turns.push(events.splice(0));
    });
  }

  get start(): Start {
    return this.session.start;
  }

  get progress(): Progress {
    return this.session.progress;
  }

  get finalMetrics(): Metrics | undefined {
    const { game } = this.session;
    return game.done ? game.metrics() : undefined;
  }

  subscribe(listener: () => void): () => void {
    return this.session.subscribe(listener);
  }

  renderStage(): VNode {
    const { session, turns, move, undo, longMove, markHelped } = this;
    const ask = this.ask as StageProps['ask'];
    const { stage, tasks } = this.options;
    const stageProps = {
      game: session.sides.shown,
      lastMove: session.lastMove,
      turns,
      move,
      undo,
      longMove,
      ask,
      markHelped,
    };
    if (session.game.model.players.length === 0) return stage(stageProps);
    return <BoardTurns session={session} tasks={tasks} Stage={stage} stageProps={stageProps} />;
  }

  save(): Save {
    return this.session.game.save();
  }

  async par(): Promise<number | undefined> {
    const { getSolver, tasks } = this.options;
    const askNow = async (): Promise<unknown> => {
      const solver = await getSolver();
      return solver.answer(this.session.game.history, 'par');
    };
    this.knownPar ??= tasks.track(askNow());
    return (await this.knownPar) as number | undefined;
  }

  // These stay the same functions from one drawing to the next, so a stage's hooks can depend on them.
  private readonly move: StageProps['move'] = (actions, by) => this.session.move(actions, by);

  private readonly undo = (): void => this.session.undo();

  private readonly markHelped = (): void => this.session.markHelped();

  private readonly longMove: StageProps['longMove'] = (actions) => {
    const { history } = this.session.game;
    return this.options.tasks.runBlocking(() => {
      // A second press, in the moment before the first takes hold, was meant for the same position.
      if (this.isAt(history)) this.session.move(actions);
    });
  };

  /** Questions queue here and not in the worker, so that none is worked on once its position has gone. */
  private readonly ask = (question: string): Promise<unknown> => {
    if (question === 'hint') this.markHelped();
    const { history } = this.session.game;
    const askNow = async (): Promise<unknown> => {
      const solver = await this.options.getSolver();
      if (!this.isAt(history)) return undefined;
      const answer = await solver.answer(history, question);
      return this.isAt(history) ? answer : undefined;
    };
    this.lastQuestion = this.lastQuestion.then(askNow, askNow);
    return this.options.tasks.track(this.lastQuestion);
  };

  /** A game gives the same array until it changes. */
  private isAt(history: readonly Action[]): boolean {
    return history === this.session.game.history;
  }
}
